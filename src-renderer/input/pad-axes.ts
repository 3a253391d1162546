import type { Direction } from '../../src-shared/profile/settings';

/** A stick must pass the first to count, and fall below the second to stop counting. */
const ENGAGE = 0.55;
const DISENGAGE = 0.35;
/** A hat rests above 1, where no other axis goes. */
const HAT_REST = 1.05;
const CENTRE = 0.05;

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
const STICK = [
  [0, HORIZONTAL],
  [1, VERTICAL],
] as const;
const UNMAPPED_DPAD = [
  [6, HORIZONTAL],
  [7, VERTICAL],
] as const;

/** Reads directions from one pad's axes, learning which of them are hats and which triggers. */
export class PadAxes {
  private readonly hats = new Set<number>();
  private readonly trusted = new Set<number>();
  private readonly engaged = new Map<number, Direction>();
  private previous: readonly number[] | null = null;

  /** The directions held, the most firmly held first. */
  read(axes: readonly number[], standard: boolean): Direction[] {
    if (!standard) this.learn(axes);
    const pairs = standard ? STICK : [...STICK, ...UNMAPPED_DPAD];
    for (const [index, [low, high]] of pairs) {
      const value = standard || this.trusted.has(index) ? (axes[index] ?? 0) : 0;
      const direction = value < 0 ? low : high;
      const threshold = this.engaged.get(index) === direction ? DISENGAGE : ENGAGE;
      if (Math.abs(value) > threshold) this.engaged.set(index, direction);
      else this.engaged.delete(index);
    }

    const firmness = ([index]: [number, Direction]): number => Math.abs(axes[index] ?? 0);
    const fromSticks = [...this.engaged].sort((a, b) => firmness(b) - firmness(a));
    const fromHats = [...this.hats].flatMap((index) => {
      const value = axes[index] ?? Infinity;
      return value > HAT_REST ? [] : (HAT[Math.round((value + 1) * 3.5)] ?? []);
    });
    return [...fromSticks.map(([, direction]) => direction), ...fromHats];
  }

  /** A trigger rests at -1 and slides through the centre. A direction starts there, or jumps to it. */
  private learn(axes: readonly number[]): void {
    axes.forEach((value, index) => {
      if (value > HAT_REST) this.hats.add(index);
      const before = this.previous?.[index];
      const startsCentred = Math.abs(value) < DISENGAGE && (before === undefined || index < 2);
      const jumpsToCentre = Math.abs(value) < CENTRE && Math.abs(before ?? 0) > 1 - CENTRE;
      if (this.hats.has(index)) this.trusted.delete(index);
      else if (startsCentred || jumpsToCentre) this.trusted.add(index);
    });
    this.previous = [...axes];
  }
}
