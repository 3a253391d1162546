import type { BoardMessage } from '../../../src-shared/play/board-message';
import { factWords, rowList } from '../../../src-shared/reasoning/phrases';
import { refusalWords } from '../../../src-shared/refusals';
import { codeText } from '../../../src-shared/signs';
import type { RowLesson } from '../../../src-shared/solver/lessons';
import { leavesLittleToLearn } from '../../../src-shared/solver/skill';
import type { Suggestion } from '../../../src-shared/solver/suggestion';
import { capitalised, plural, withCommas } from '../../../src-shared/words';
import type { Context } from '../context';
import { controlFor, type Controls } from '../control-names';
import { COACH_STUCK, readingWords, spacedCode } from '../words';

function verdictOn({ isExact, canWin }: Suggestion): string {
  if (!isExact) return 'A good guess (an estimate).';
  return canWin ? 'This is a best guess.' : 'Best, though not the code.';
}

function gradeWords(row: RowLesson): string {
  const hasWon = row.verdict.kind === 'won';
  const isRashWin = hasWon && !leavesLittleToLearn(row);
  const grade = `Row ${row.index + 1}: ${capitalised(isRashWin ? 'won' : row.grade)}`;
  if (hasWon)
    return row.before > 1 ? `${grade}, a 1 in ${withCommas(row.before)} shot.` : `${grade}.`;
  return `${grade}. It leaves ${plural(row.after, 'code')}.`;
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
      return `Row ${message.rowIndex + 1} rules that code out. Guess again to play it anyway.`;
    case 'repeats-row':
      return `That is row ${message.rowIndex + 1} again. Guess once more to play it anyway.`;
    case 'taken-back':
      return `Row ${message.rowIndex + 1} is taken back.`;
    case 'suggested':
      return `${verdictOn(message.suggestion)}\n${howToPlay(controls)} plays it.`;
    case 'graded':
      return gradeWords(message.row);
    case 'coach-stuck':
      return COACH_STUCK;
    case 'secret-set':
      return `Code set. Hand over, or send the game code ${spacedCode(message.gameCode)}.`;
    case 'probed':
      return readingWords(message.reading);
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
      const missed = factWords(message.known, [message.missed]);
      return message.isHeeded
        ? `Well seen: ${missed}.`
        : `Missed again: ${missed}. See ${rowList(message.rows)}.`;
    }
    case 'own-game-waited':
      return 'Your own game was waiting.';
    case 'layout-for-classic':
      return `Classic will be in the ${capitalised(message.layout)} layout.`;
    case 'machine-stuck':
      return 'The machine is stuck. Start a new game.';
  }
}
