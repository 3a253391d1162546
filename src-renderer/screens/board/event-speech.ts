// What a screen reader says of the events of play.
import { isRun, poolLeft } from '../../../src-shared/contests/run';
import { starsOf } from '../../../src-shared/course/standing';
import { revealedCode, rowsOf, statusOf, type Game } from '../../../src-shared/engine/game';
import type { PlayEvent } from '../../../src-shared/play/events';
import { isMachineBreaking } from '../../../src-shared/play/purpose';
import { codeText, symbolText } from '../../../src-shared/signs';
import { starsText } from '../../model/text';
import type { Controls } from '../control-names';
import { hintWords } from '../game-view/hint-view';
import { lossWords } from '../game-view/result-view';
import { messageWords } from './message-words';

function outcomeSentences(game: Game): string[] {
  switch (statusOf(game)) {
    case 'playing':
      return isRun(game) ? [`${poolLeft(game)} left in the pool.`] : [];
    case 'won':
      if (game.exercise) return [`Passed, with ${starsText(starsOf(game))}.`];
      return [isMachineBreaking(game) ? 'The machine cracked it.' : 'You cracked it!'];
    case 'lost': {
      const secret = revealedCode(game);
      return [lossWords(game), ...(secret ? [`The code was ${codeText(secret)}.`] : [])];
    }
  }
}

export function speechOf(event: PlayEvent, controls: Controls): string | null {
  switch (event.kind) {
    case 'row-edited':
      return event.filled ? `Your row is ${codeText(event.filled)}.` : null;
    case 'row-scored': {
      const { row, game } = event;
      const marks = `Row ${rowsOf(game).length}: ${codeText(row.guess)}. ${row.exact} exact, ${row.near} near.`;
      return [marks, ...outcomeSentences(game)].join(' ');
    }
    case 'all-struck':
      return outcomeSentences(event.game).join(' ');
    case 'noted': {
      const where = event.slot === undefined ? 'the whole code' : `slot ${event.slot + 1}`;
      return `${symbolText(event.symbol)} is ${event.state} in ${where}.`;
    }
    case 'hinted':
      return `${event.shown.hint.name}. ${hintWords(event.shown)}`;
    case 'proposed':
      return `Guess ${event.rowIndex + 1}: ${codeText(event.guess)}. Mark it.`;
    case 'told': {
      const { message } = event;
      const words = messageWords(message, controls);
      // The eye finds a suggestion in the row, but the ear has to be told it.
      return message.kind === 'suggested'
        ? `${codeText(message.suggestion.guess)}. ${words}`
        : words;
    }
    default:
      return null;
  }
}
