// An unmapped device does not say what its axes are, so each is judged by how it behaves.

/** A hat rests above 1, where no other axis goes. */
const HAT_REST = 1.05;
const CENTRE = 0.25;
/** A switch gives -1, 0 or 1, to within this. */
const SWITCH_ERROR = 0.02;
/** Five seconds of polls. No hand holds a direction for longer, but a pedal rests at its end. */
const LONGEST_HOLD = 300;
/** One second of polls at the centre proves a spring, however long the axis was away. */
const LONGEST_PROOF = 60;

export class UnmappedAxis {
  isHat = false;
  /** Whether it has sprung back to the centre, as a direction does and a pedal or a trigger does not. */
  isSprung = false;
  private hasMoved = false;
  private isAnalogue = false;
  private pollsHeld = 0;
  /** Passing through the centre proves nothing: an axis must stay there as long as it was away. */
  private pollsOwed = 0;

  /** Whether it has been seen to work as half of a d-pad. */
  get isSwitch(): boolean {
    return this.hasMoved && !this.isAnalogue && !this.isHat;
  }

  observe(value: number): void {
    const isCentred = Math.abs(value) < CENTRE;
    this.isHat ||= value > HAT_REST;
    this.isAnalogue ||= Math.abs(value - Math.round(value)) > SWITCH_ERROR;
    this.hasMoved ||= this.isSprung && !isCentred;
    this.pollsHeld = isCentred ? 0 : this.pollsHeld + 1;

    if (this.isSprung) {
      // Chromium reports a pedal as centred until it is first pressed, so trust can be misplaced.
      this.isSprung = this.pollsHeld <= LONGEST_HOLD;
    } else if (isCentred) {
      this.pollsOwed = Math.max(0, this.pollsOwed - 1);
      this.isSprung = this.pollsOwed === 0;
    } else {
      this.pollsOwed = Math.min(LONGEST_PROOF, this.pollsOwed + 1);
    }
  }
}
