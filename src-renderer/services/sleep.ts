// Notices when the computer has been asleep, or the game frozen. Its timers then stop, and on most systems its clock does not.

const BEAT_MS = 1000;
/** A busy computer makes a beat late, but not by a whole beat. */
const LONGEST_GAP_AWAKE_MS = 2 * BEAT_MS;

/** Gives a function that says how many milliseconds have been slept since it was last called. */
export function watchForSleep(clock: Pick<Performance, 'now'>): () => number {
  let beatAt = clock.now();
  let sleptMs = 0;

  function beat(): void {
    const gapMs = clock.now() - beatAt;
    beatAt += gapMs;
    if (gapMs > LONGEST_GAP_AWAKE_MS) sleptMs += gapMs;
  }
  setInterval(beat, BEAT_MS);

  return () => {
    // The key that wakes the computer can arrive before the next beat.
    beat();
    const taken = sleptMs;
    sleptMs = 0;
    return taken;
  };
}
