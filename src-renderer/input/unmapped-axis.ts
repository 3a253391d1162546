// An unmapped device does not say what its axes are, so each is judged by how it behaves.
// Times are counted in polls, of which there are about sixty a second.

/** A hat rests above 1, where no other axis goes. */
const HAT_REST = 1.05;
const CENTRE = 0.25;
/** A switch gives -1, 0 or 1, to within this. */
const SWITCH_ERROR = 0.02;
/** An axis that stays off centre for longer is taken for a pedal, unless it has been seen to spring back. */
const LONGEST_HOLD = 300;
/** A pedal passes through the centre. An axis that stays this long has come to rest there. */
const SETTLING = 20;
const LONGEST_WAIT = 60;

export class UnmappedAxis {
  isHat = false;
  isAnalogue = false;
  /** Whether it seems to spring back to the centre, as a direction does and a pedal or a trigger does not. */
  isSprung = false;
  private hasMoved = false;
  private hasRestedAtEnd = false;
  private pollsAway = 0;
  private pollsCentred = 0;
  /** An axis first seen off centre must stay centred for as many polls before it counts as sprung. */
  private pollsToWait = 0;
  private lastEnd = 0;
  private readonly endsSettledFrom = new Set<number>();

  /** Whether it has been seen to work as half of a d-pad. */
  get isSwitch(): boolean {
    return this.isSprung && this.hasMoved && !this.isAnalogue && !this.isHat;
  }

  observe(value: number): void {
    this.isHat ||= value > HAT_REST;
    this.isAnalogue ||= Math.abs(value - Math.round(value)) > SWITCH_ERROR;
    if (Math.abs(value) < CENTRE) this.observeCentred();
    else this.observeAway(Math.sign(value));
  }

  private get isProven(): boolean {
    return this.endsSettledFrom.size >= (this.isAnalogue ? 2 : 1);
  }

  private observeCentred(): void {
    this.pollsAway = 0;
    this.pollsToWait = Math.max(0, this.pollsToWait - 1);
    const hasSnappedBack = this.hasMoved && !this.isAnalogue;
    const hasSettled = ++this.pollsCentred === SETTLING;
    if (this.lastEnd !== 0 && (hasSnappedBack || hasSettled))
      this.endsSettledFrom.add(this.lastEnd);
    this.isSprung ||= this.isProven || (this.pollsToWait === 0 && !this.hasRestedAtEnd);
  }

  private observeAway(end: number): void {
    this.lastEnd = end;
    this.pollsCentred = 0;
    this.hasMoved ||= this.isSprung;
    if (!this.isSprung) this.pollsToWait = Math.min(LONGEST_WAIT, this.pollsToWait + 1);
    // Chromium reports a pedal as centred until it is first pressed, so `isSprung` may have been wrong.
    if (++this.pollsAway > LONGEST_HOLD && !this.isProven) {
      this.hasRestedAtEnd = true;
      this.isSprung = false;
    }
  }
}
