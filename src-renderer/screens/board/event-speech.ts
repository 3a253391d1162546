// What a screen reader says of the events of play.
import { rowsToShow, type Board } from '../../../src-shared/engine/board';
import { isMarkedLate } from '../../../src-shared/engine/locks';
import type { PlayEvent } from '../../../src-shared/play/events';
import { proseOf } from '../../../src-shared/reasoning/wording';
import { codeText, symbolText } from '../../../src-shared/signs';
import { capitalised } from '../../../src-shared/words';
import { marksInWords } from '../../model/lock-words';
import type { Needs } from '../context';
import { controlsOf } from '../control-names';
import { fibWords } from '../game-view/lock-view';
import { messageWords } from './message-words';

/** The row just played, and any row before it that has only now been marked. */
function rowSpeech(board: Board): string[] {
  const rows = rowsToShow(board);
  const [last, before] = [rows.at(-1), rows.slice(board.given.length).at(-2)];
  const played = last
    ? [`Row ${rows.length}: ${codeText(last.guess)}. ${capitalised(marksInWords(last))}.`]
    : [];
  const waited =
    before && isMarkedLate(board.rules)
      ? [`Row ${rows.length - 1} gets ${marksInWords(before)}.`]
      : [];
  return [...played, ...waited];
}

export function speechOf(
  context: Needs<'present' | 'input' | 'preferences'>,
  event: PlayEvent,
): string | null {
  switch (event.kind) {
    case 'row-edited':
      return event.filled ? `Your row is ${codeText(event.filled)}.` : null;
    case 'row-scored': {
      const { game } = event;
      return [
        ...rowSpeech(game.board),
        ...context.present(game).spokenStanding(),
        fibWords(game.board),
      ]
        .join(' ')
        .trim();
    }
    case 'held':
      return `Slot ${event.slot + 1} is ${event.isHeld ? 'held' : 'let go'}.`;
    case 'flagged':
      return event.rowIndex === null
        ? 'No row is flagged.'
        : `Row ${event.rowIndex + 1} is flagged.`;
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
