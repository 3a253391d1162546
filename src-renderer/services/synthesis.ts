import { endOf, type Note } from '../model/cue';

/** A small television speaker gives little above this, in hertz. */
const SPEAKER_CUTOFF = 7000;

/** The area under a square wave of period 1 up to `phase`, which is a triangle wave. */
const area = (phase: number): number => 0.5 - Math.abs((phase % 1) - 0.5);

/** Each sample is the wave's mean over its interval, which keeps high notes from aliasing. */
function synthesise(notes: readonly Note[], samples: Float32Array, sampleRate: number): void {
  const perMs = sampleRate / 1000;
  for (const { at, duration, hz, volume } of notes) {
    const start = at * perMs;
    const length = duration * perMs;
    const cyclesPerSample = hz / sampleRate;
    let before = 0;
    for (let index = Math.floor(start); index < start + length; index++) {
      const after = area(Math.min(index + 1 - start, length) * cyclesPerSample);
      samples[index] = (samples[index] ?? 0) + (volume * (after - before)) / cyclesPerSample;
      before = after;
    }
  }
}

/** A volume control, connected to the output through a low-pass filter that imitates a small speaker. */
export function connectSpeaker(context: BaseAudioContext): GainNode {
  const volume = new GainNode(context);
  const cone = new BiquadFilterNode(context, { type: 'lowpass', frequency: SPEAKER_CUTOFF });
  volume.connect(cone).connect(context.destination);
  return volume;
}

export function startNotes(notes: readonly Note[], output: AudioNode): AudioBufferSourceNode {
  const { context } = output;
  const length = Math.ceil((endOf(notes) * context.sampleRate) / 1000) + 1;
  const buffer = context.createBuffer(1, length, context.sampleRate);
  synthesise(notes, buffer.getChannelData(0), context.sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(output);
  source.start();
  return source;
}
