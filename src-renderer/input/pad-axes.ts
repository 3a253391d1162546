import type { Direction } from '../../src-shared/profile/settings';
import { UnmappedAxis } from './unmapped-axis';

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
