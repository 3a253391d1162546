// What a screen reader says of the events of play.
import { rowsToShow, type Board } from '../../../src-shared/engine/board';
import { isMarkedLate } from '../../../src-shared/engine/locks';
import type { PlayEvent } from '../../../src-shared/play/events';
import { codeText, symbolText } from '../../../src-shared/signs';
import { marksInWords, rowInWords } from '../../model/row-words';
import { say } from '../../model/say';
import type { Needs } from '../context';
import { controlsOf } from '../control-names';
import { fibWords } from '../game-view/lock-view';
import { hintName, proseOf } from '../words';
import { messageWords } from './message-words';

/** The row just played, and any row before it that has only now been marked. */
function rowSpeech(board: Board): string[] {
  const rows = rowsToShow(board);
  const [last, before] = [rows.at(-1), rows.slice(board.given.length).at(-2)];
  const played = last ? [rowInWords(last, rows.length - 1)] : [];
  const waited =
    before && isMarkedLate(board.rules)
      ? [say.events.spoken.markedLate({ row: rows.length - 1, marks: marksInWords(before) })]
      : [];
  return [...played, ...waited];
}

export function speechOf(
  context: Needs<'present' | 'input' | 'preferences'>,
  event: PlayEvent,
): string | null {
  switch (event.kind) {
    case 'row-edited':
      return event.filled ? say.events.spoken.filled({ code: codeText(event.filled) }) : null;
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
      return event.isHeld
        ? say.events.spoken.held({ slot: event.slot + 1 })
        : say.events.spoken.letGo({ slot: event.slot + 1 });
    case 'flagged':
      return event.rowIndex === null
        ? say.events.spoken.noneFlagged
        : say.events.spoken.flagged({ row: event.rowIndex + 1 });
    case 'all-struck':
      return context.present(event.game).spokenStanding().join(' ');
    case 'noted': {
      const note = { symbol: symbolText(event.symbol), state: event.state };
      return event.slot === undefined
        ? say.events.spoken.notedInCode(note)
        : say.events.spoken.notedInSlot({ ...note, slot: event.slot + 1 });
    }
    case 'hinted': {
      const { shown, said, isOpening } = event;
      return isOpening ? `${hintName(shown.hint.id)}. ${proseOf(said)}` : proseOf(said);
    }
    case 'proposed':
      return say.events.spoken.proposed({ row: event.rowIndex + 1, code: codeText(event.guess) });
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
