import { endOf, type Note } from '../model/cue';
import { afterNextFrame } from '../model/next-frame';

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

/** A running audio context costs CPU even in silence. */
const REST_AFTER_MS = 1500;
/** Square waves are loud, and the Atari sounds several at once. */
export const FULL_GAIN = 0.3;

const ignore = (): void => undefined;

/** Plays one sound at a time: a new one replaces the last, so none ever queues up. */
export class Speaker {
  private audio: { context: AudioContext; output: GainNode } | null = null;
  private hasLackedDevice = false;
  private source: AudioBufferSourceNode | null = null;
  private gain = 0;
  private waiting: readonly Note[] = [];
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  /** From 0 to 1. */
  setVolume(level: number): void {
    this.gain = FULL_GAIN * level ** 2;
    if (this.audio) this.audio.output.gain.value = this.gain;
  }

  play(notes: readonly Note[]): void {
    if (notes.length === 0 || this.gain === 0) return;
    this.waiting = notes;
    // The picture goes first, and the sound starts with it.
    afterNextFrame(() => this.startWaiting());
  }

  stop(): void {
    this.waiting = [];
    this.source?.stop();
    this.source?.disconnect();
    this.source = null;
  }

  private startWaiting(): void {
    const notes = this.waiting;
    if (notes.length === 0) return;
    this.stop();
    const audio = (this.audio ??= this.open());
    if (!audio) return;

    this.source = startNotes(notes, audio.output);
    audio.context.resume().catch(ignore);
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => this.rest(audio.context), endOf(notes) + REST_AFTER_MS);
  }

  /**
   * A context that finds no device never looks again, so where that happens each sound gets a new one.
   * Otherwise it is kept: it outlasts a restart of Linux's sound server, after which a new one would be silent.
   */
  private rest(context: AudioContext): void {
    if (this.hasLackedDevice) this.audio = null;
    (this.hasLackedDevice ? context.close() : context.suspend()).catch(ignore);
  }

  private open(): typeof this.audio {
    try {
      const context = new AudioContext();
      const output = connectSpeaker(context);
      output.gain.value = this.gain;
      navigator.mediaDevices.enumerateDevices().then((devices) => {
        this.hasLackedDevice ||= !devices.some(({ kind }) => kind === 'audiooutput');
      }, ignore);
      return { context, output };
    } catch {
      // With no audio device the game is silent.
      return null;
    }
  }
}
