import {
  isGivenUp,
  isPlaying,
  rowsToShow,
  statusOf,
  type Board,
} from '../../../src-shared/engine/board';
import { isMarkedLate } from '../../../src-shared/engine/locks';
import { isMarked, markCount, marksOfRow, type Marks } from '../../../src-shared/engine/score';
import { turnsRowDown } from '../../../src-shared/play/board-message';
import type { PlayEvent } from '../../../src-shared/play/events';
import type { Cue } from '../../model/cue';
import type { Needs } from '../context';

/** Those that the last guess brought: its own, or those of a row that was waiting. */
function lastMarks(board: Board): Marks {
  const row = rowsToShow(board).slice(board.given.length).findLast(isMarked);
  return row ? marksOfRow(row) : {};
}

/** Under the Time lock, a guess that ends the board brings its own marks after these. */
function waitedMarks(board: Board): Marks | undefined {
  if (!isMarkedLate(board.rules) || isPlaying(board) || isGivenUp(board)) return undefined;
  const row = rowsToShow(board).slice(board.given.length).at(-2);
  return row ? marksOfRow(row) : {};
}

export const marksEarnedOn = (board: Board): number =>
  markCount(waitedMarks(board) ?? {}) + markCount(lastMarks(board));

/** What an event of play sounds like. */
export function cueOf({ present }: Needs<'present'>, event: PlayEvent): Cue | null {
  switch (event.kind) {
    case 'row-edited':
      return { kind: 'key' };
    case 'noted':
    case 'held':
    case 'flagged':
    case 'code-set':
      return { kind: 'choose' };
    case 'hinted':
      // An objection comes on the heels of its refusal, whose sound it must not cut off.
      return event.shown.hint.kind === 'objection' ? null : { kind: 'choose' };
    case 'all-struck':
    case 'row-scored': {
      const { board } = event.game;
      const { pegs, locks } = board.rules;
      return {
        kind: 'marks',
        score: lastMarks(board),
        waited: waitedMarks(board),
        locks,
        pegs,
        status: board.robot ? 'playing' : statusOf(board),
        triumph: present(event.game).triumph(),
        ...present(event.game).marksSound(),
      };
    }
    case 'told':
      return turnsRowDown(event.message) ? { kind: 'refuse' } : null;
    case 'clashed':
      return { kind: 'refuse' };
    default:
      return null;
  }
}
