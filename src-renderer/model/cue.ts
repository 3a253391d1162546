import type { Status } from '../../src-shared/engine/board';
import type { Marks } from '../../src-shared/engine/score';
import type { LockId } from '../../src-shared/lock-ids';
import { marksOf, type Mark } from '../../src-shared/play/purpose';
import type { Triumph } from './board-view';

/** Which loading picture and tune. A number is that of a tape of the course, counted from 1. */
export type Prize = number | 'vault' | 'podium';

/** Something worth a sound. Each machine decides what it sounds like. */
export type Cue =
  | { readonly kind: 'key' | 'choose' | 'refuse' | 'boot' }
  /** What finishing a tape of the course, the Run or a duel earns. */
  | { readonly kind: 'tune'; readonly prize: Prize }
  /** Reaching a floor of the Run, counted from 1. */
  | { readonly kind: 'floor'; readonly floor: number }
  | {
      readonly kind: 'marks';
      /** Those that have just landed, which under a lock may be another row's, or none. */
      readonly score: Marks;
      /** Those of a row that was waiting, which land before an ending's own. */
      readonly waited?: Marks;
      readonly locks?: readonly LockId[];
      readonly pegs: number;
      /** The player's. However a robot's board ends, it has no fanfare and no dirge. */
      readonly status: Status;
      /** How great a win it is. */
      readonly triumph?: Triumph;
      /** While play goes on, an alarm takes the place of the locks' calls. */
      readonly isAlarmed?: boolean;
      /** On a win, a safe swings open in place of the fanfare. */
      readonly opensSafe?: boolean;
    };

export type MarksCue = Extract<Cue, { kind: 'marks' }>;

/** In the order in which they land. */
export const marksLanding = ({ waited = {}, score }: MarksCue): Mark[] =>
  [waited, score].flatMap((marks) => marksOf(marks));

/** A square wave. Times are in milliseconds from the cue; volume runs from 0 to 1. */
export interface Note {
  readonly at: number;
  readonly duration: number;
  readonly hz: number;
  readonly volume: number;
}

export const endOf = (notes: readonly Note[]): number =>
  notes.reduce((end, note) => Math.max(end, note.at + note.duration), 0);
