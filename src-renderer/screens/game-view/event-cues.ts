import { statusOf } from '../../../src-shared/engine/game';
import { turnsRowDown } from '../../../src-shared/play/board-message';
import type { PlayEvent } from '../../../src-shared/play/events';
import { triumphOf } from '../../../src-shared/play/triumph';
import type { Cue } from '../../model/cue';

/** What an event of play sounds like. */
export function cueOf(event: PlayEvent): Cue | null {
  switch (event.kind) {
    case 'row-edited':
      return { kind: 'key' };
    case 'noted':
    case 'code-set':
      return { kind: 'choose' };
    case 'hinted':
      // An objection comes on the heels of its refusal, whose sound it must not cut off.
      return event.shown.hint.kind === 'objection' ? null : { kind: 'choose' };
    case 'all-struck': {
      const { pegs } = event.game.rules;
      const score = { exact: pegs, near: 0 };
      return { kind: 'marks', score, pegs, status: 'won', triumph: triumphOf(event.game) };
    }
    case 'row-scored':
      return {
        kind: 'marks',
        score: event.row,
        pegs: event.game.rules.pegs,
        status: statusOf(event.game),
        triumph: triumphOf(event.game),
      };
    case 'told':
      return turnsRowDown(event.message) ? { kind: 'refuse' } : null;
    case 'clashed':
      return { kind: 'refuse' };
    default:
      return null;
  }
}
