import { rowsToShow, statusOf, type Board } from '../../../src-shared/engine/board';
import { isMarked, marksOfRow, type Marks } from '../../../src-shared/engine/score';
import { turnsRowDown } from '../../../src-shared/play/board-message';
import type { PlayEvent } from '../../../src-shared/play/events';
import type { Cue } from '../../model/cue';
import type { Needs } from '../context';

/** Those that the last guess brought: its own, or those of a row that was waiting. */
export function lastMarks(board: Board): Marks {
  const row = rowsToShow(board).slice(board.given.length).findLast(isMarked);
  return row ? marksOfRow(row) : {};
}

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
        locks,
        pegs,
        status: statusOf(board),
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
