import { endOf, type Note } from '../model/cue';
import { connectSpeaker, startNotes } from './synthesis';

/** A running audio context costs CPU even in silence. */
const SUSPEND_AFTER_MS = 1500;
/** Square waves are loud, and the Atari sounds several at once. */
const FULL_GAIN = 0.3;

/** Plays one sound at a time: a new one replaces the last, so none ever queues up. */
export class Speaker {
  private audio: { context: AudioContext; output: GainNode } | null = null;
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
    requestAnimationFrame(() => setTimeout(() => this.startWaiting()));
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

    const ignore = (): void => undefined;
    this.source = startNotes(notes, audio.output);
    audio.context.resume().catch(ignore);
    clearTimeout(this.idleTimer);
    const suspend = (): void => void audio.context.suspend().catch(ignore);
    this.idleTimer = setTimeout(suspend, endOf(notes) + SUSPEND_AFTER_MS);
  }

  private open(): typeof this.audio {
    try {
      const context = new AudioContext();
      const output = connectSpeaker(context);
      output.gain.value = this.gain;
      return { context, output };
    } catch {
      // With no audio device the game is silent.
      return null;
    }
  }
}
