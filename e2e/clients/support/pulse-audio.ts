// The real PulseAudio, with a sink that plays to nowhere and a recorder that listens to it.
import { expect } from './desktop';
import { firstSound, PER_MS, RATE } from './waves';

const SINK = 'speakers';

export class PulseAudio {
  #desktop;
  #server;
  #recorder;
  #sinkModule;
  #chunks = [];

  constructor(desktop) {
    this.#desktop = desktop;
  }

  async start() {
    // Chromium plays at the server's usual rate, so with this nothing is resampled.
    this.#desktop.write('.config/pulse/daemon.conf', `default-sample-rate = ${RATE}\n`);
    const flags = ['-n', '--exit-idle-time=-1', '--use-pid-file=false'];
    this.#server = this.#desktop.start(
      'pulseaudio',
      ...flags,
      '--load=module-native-protocol-unix',
    );
    await expect(() => void this.#desktop.run('pactl', 'info')).toPass();
    await this.plugIn();
    return this;
  }

  stop() {
    return this.#server.stop();
  }

  async plugIn() {
    const desktop = this.#desktop;
    const sink = [`sink_name=${SINK}`, `rate=${RATE}`, 'format=float32le', 'norewinds=1'];
    this.#sinkModule = desktop.run('pactl', 'load-module', 'module-null-sink', ...sink);
    const format = ['--format=float32le', `--rate=${RATE}`, '--channels=1', '--latency-msec=20'];
    const chunks = (this.#chunks = []);
    this.#recorder = desktop.start('parec', `--device=${SINK}.monitor`, ...format);
    this.#recorder.output.on('data', (chunk) => chunks.push(chunk));
    await expect.poll(() => chunks.length).toBeGreaterThan(0);
  }

  async unplug() {
    await this.#recorder.stop();
    this.#desktop.run('pactl', 'unload-module', this.#sinkModule);
  }

  async #record(act, isWhole) {
    // A chunk may end in the middle of a sample, so only whole samples are thrown away.
    const before = Buffer.concat(this.#chunks.splice(0));
    this.#chunks.push(before.subarray(before.length - (before.length % 4)));
    await act();
    let samples;
    const read = () => {
      const bytes = new Uint8Array(Buffer.concat(this.#chunks));
      return (samples = new Float32Array(bytes.buffer, 0, bytes.length >> 2));
    };
    const waiting = { message: 'the sound is recorded', intervals: [100], timeout: 20_000 };
    await expect.poll(() => isWhole(read()), waiting).toBe(true);
    return samples;
  }

  /** What `act` sounds like, for `ms` from its first sound. */
  async hear(ms, act) {
    const length = Math.ceil(ms * PER_MS);
    const isWhole = (samples) =>
      firstSound(samples) >= 0 && firstSound(samples) + length <= samples.length;
    const samples = await this.#record(act, isWhole);
    return samples.subarray(firstSound(samples)).subarray(0, length);
  }

  /** All that comes out during `act` and for a second after it, sound or silence. */
  async listen(act) {
    let wanted;
    return this.#record(act, ({ length }) => length >= (wanted ??= length + RATE));
  }
}
