import type { BoardMessage } from '../../../src-shared/play/board-message';
import { statementsOf } from '../../../src-shared/reasoning/statements';
import { proseOf } from '../../../src-shared/reasoning/wording';
import { rowList } from '../../../src-shared/reasoning/wording/phrases';
import { refusalWords } from '../../../src-shared/refusals';
import { codeText } from '../../../src-shared/signs';
import type { RowLesson } from '../../../src-shared/solver/lessons';
import type { Suggestion } from '../../../src-shared/solver/suggestion';
import { capitalised, plural, withCommas } from '../../../src-shared/words';
import { say } from '../../model/say';
import type { Context } from '../context';
import { controlFor, type Controls } from '../control-names';
import { spacedCode, toolWorkWords } from '../words';

function verdictOn({ isExact, canWin }: Suggestion): string {
  if (!isExact) return 'A good guess (an estimate).';
  return canWin ? 'This is a best guess.' : 'Best, though not the code.';
}

function gradeWords({ index, verdict, before, after }: RowLesson): string {
  const judged = `Row ${index + 1}: ${say.review.verdicts[verdict.kind]}.`;
  if (verdict.kind !== 'won') return `${judged} It leaves ${plural(after, 'code')}.`;
  return before > 1 ? `${judged} A 1 in ${withCommas(before)} shot.` : judged;
}

const howToPlay = (controls: Controls): string =>
  controls.device === 'pointer' ? 'A click here' : controlFor(controls, 'fire');

/** At most two lines of 30 characters. */
export function messageWords(
  message: BoardMessage,
  controls: Controls,
  present: Context['present'],
): string {
  switch (message.kind) {
    case 'refused':
      return refusalWords(message.reason);
    case 'held-back':
      return message.rows.length > 1
        ? `${capitalised(rowList(message.rows))} rule that out. Guess again to play it.`
        : `${capitalised(rowList(message.rows))} rules that code out. Guess again to play it anyway.`;
    case 'repeats-row':
      return `That is row ${message.rowIndex + 1} again. Guess once more to play it anyway.`;
    case 'taken-back':
      return `Row ${message.rowIndex + 1} is taken back.`;
    case 'suggested':
      return `${verdictOn(message.suggestion)}\n${howToPlay(controls)} plays it.`;
    case 'graded':
      return gradeWords(message.row);
    case 'coach-stuck':
      return say.common.coachIsStuck;
    case 'secret-set':
      return `Code set. Hand over, or send the game code ${spacedCode(message.gameCode)}.`;
    case 'tools-worked':
      return message.moves.map(toolWorkWords).join('\n');
    case 'result-copied':
      return 'Result copied.';
    case 'lapsed':
      return `${present(message.game).title} is lost: it was not finished in time.`;
    case 'past-daily':
      return `Daily ${message.day}, as practice.`;
    case 'code-was-seen':
      return 'You have seen this code, so this daily is practice.';
    case 'past-mistake':
      return `You played ${codeText(message.guess)} here, and missed a clue. Guess again.`;
    case 'second-try': {
      const missed = proseOf(statementsOf([message.missed], 'known'));
      return message.isHeeded ? `Well seen. ${missed}` : `Missed again. ${missed}`;
    }
    case 'own-game-waited':
      return 'Your own game was waiting.';
    case 'layout-for-classic':
      return `Classic will be in the ${capitalised(message.layout)} layout.`;
    case 'machine-stuck':
      return 'The machine is stuck. Start a new game.';
  }
}
