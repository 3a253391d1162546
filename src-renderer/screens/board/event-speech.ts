// What a screen reader says of the events of play.
import { rowsOf } from '../../../src-shared/engine/board';
import type { PlayEvent } from '../../../src-shared/play/events';
import { proseOf } from '../../../src-shared/reasoning/wording';
import { codeText, symbolText } from '../../../src-shared/signs';
import type { Needs } from '../context';
import { controlsOf } from '../control-names';
import { messageWords } from './message-words';

export function speechOf(
  context: Needs<'present' | 'input' | 'preferences'>,
  event: PlayEvent,
): string | null {
  switch (event.kind) {
    case 'row-edited':
      return event.filled ? `Your row is ${codeText(event.filled)}.` : null;
    case 'row-scored': {
      const { row, game } = event;
      const marks = `Row ${rowsOf(game.board).length}: ${codeText(row.guess)}. ${row.exact} exact, ${row.near} near.`;
      return [marks, ...context.present(game).spokenStanding()].join(' ');
    }
    case 'all-struck':
      return context.present(event.game).spokenStanding().join(' ');
    case 'noted': {
      const where = event.slot === undefined ? 'the whole code' : `slot ${event.slot + 1}`;
      return `${symbolText(event.symbol)} is ${event.state} in ${where}.`;
    }
    case 'hinted': {
      const { shown, said, isOpening } = event;
      return isOpening ? `${shown.hint.name}. ${proseOf(said)}` : proseOf(said);
    }
    case 'proposed':
      return `Guess ${event.rowIndex + 1}: ${codeText(event.guess)}. Mark it.`;
    case 'told': {
      const { message } = event;
      const words = messageWords(message, controlsOf(context), context.present);
      // The eye finds a suggestion in the row, but the ear has to be told it.
      return message.kind === 'suggested'
        ? `${codeText(message.suggestion.guess)}. ${words}`
        : words;
    }
    default:
      return null;
  }
}
