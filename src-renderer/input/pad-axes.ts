// Reads directions from a pad's axes. A device without the standard mapping does not say what its
// axes are, so each is judged by how it behaves. Times are in polls, about sixty to a second.
import type { Direction } from '../../src-shared/profile/settings';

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

class UnmappedAxis {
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

/** How far a stick is pushed, from 0 to 1. The gap between the two stops a direction from flickering. */
const ENGAGE = 0.55;
const DISENGAGE = 0.35;

/** A hat's eight positions run from -1 (up) clockwise to +1 (up and left). */
const HAT: readonly (readonly Direction[])[] = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['down', 'right'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['up', 'left'],
];
const HORIZONTAL = ['left', 'right'] as const;
const VERTICAL = ['up', 'down'] as const;

/** An axis's index, and the directions that -1 and 1 mean on it. */
type SteeringAxis = readonly [index: number, ends: typeof HORIZONTAL | typeof VERTICAL];

const STICK: readonly SteeringAxis[] = [
  [0, HORIZONTAL],
  [1, VERTICAL],
];

/** Where Xbox-style pads have the first of their d-pad's two axes. */
const USUAL_DPAD = 6;

/** A d-pad is two neighbouring axes, across and then down. Until both have moved, which is which is a guess. */
function isAcross(axes: readonly UnmappedAxis[], index: number): boolean {
  const likelihoodOfPartner = (other: number): number => {
    const axis = axes[other];
    if (other < STICK.length || !axis?.isSprung || axis.isAnalogue || axis.isHat) return 0;
    return axis.isSwitch ? 2 : 1;
  };
  const [before, after] = [likelihoodOfPartner(index - 1), likelihoodOfPartner(index + 1)];
  if (before !== after) return after > before;
  // Linux lists a d-pad after all the other axes.
  const usualStart = axes.length >= USUAL_DPAD + 2 ? USUAL_DPAD : axes.length - 2;
  return (index - usualStart) % 2 === 0;
}

const dpadOf = (axes: readonly UnmappedAxis[]): SteeringAxis[] =>
  [...axes.keys()]
    .filter((index) => index >= STICK.length && axes[index]?.isSwitch)
    .map((index) => [index, isAcross(axes, index) ? HORIZONTAL : VERTICAL]);

/** The first two axes are a stick only if both spring back to the centre. A wheel's pedal does not. */
function steeringOf(axes: readonly UnmappedAxis[]): SteeringAxis[] {
  const hasStick = axes.slice(0, STICK.length).every((axis) => axis.isSprung && !axis.isHat);
  return [...(hasStick ? STICK : []), ...dpadOf(axes)];
}

/** Reads directions from one pad's axes. */
export class PadAxes {
  private readonly unmapped: UnmappedAxis[] = [];
  private engaged = new Map<number, Direction>();

  /** The directions held, the most firmly held first. */
  read(values: readonly number[], isStandard: boolean): Direction[] {
    if (isStandard) return this.readSteering(values, STICK);

    values.forEach((value, index) => (this.unmapped[index] ??= new UnmappedAxis()).observe(value));
    const fromHats = values.flatMap((value, index) =>
      this.unmapped[index]?.isHat ? (HAT[Math.round((value + 1) * 3.5)] ?? []) : [],
    );
    return [...this.readSteering(values, steeringOf(this.unmapped)), ...fromHats];
  }

  private readSteering(values: readonly number[], steering: readonly SteeringAxis[]): Direction[] {
    const firmness = (index: number): number => Math.abs(values[index] ?? 0);
    const engaged = new Map<number, Direction>();
    for (const [index, [low, high]] of steering.toSorted(([a], [b]) => firmness(b) - firmness(a))) {
      const direction = (values[index] ?? 0) < 0 ? low : high;
      const threshold = this.engaged.get(index) === direction ? DISENGAGE : ENGAGE;
      if (firmness(index) > threshold) engaged.set(index, direction);
    }
    this.engaged = engaged;
    return [...engaged.values()];
  }
}
