import type { Remark } from '../../../src-shared/play/remark';
import { rowList } from '../../../src-shared/reasoning/phrases';
import { codeText } from '../../../src-shared/signs';
import { gradeOf, leavesLittleToLearn } from '../../../src-shared/solver/skill';
import type { Suggestion } from '../../../src-shared/solver/suggestion';
import { capitalised, withCommas } from '../../../src-shared/words';
import { controlFor, type Controls } from '../control-names';
import { readingWords } from '../game-view/run-view';
import { COACH_STUCK, plural, spacedCode } from '../words';

function verdictOn({ isExact, canWin }: Suggestion): string {
  if (!isExact) return 'A good guess (an estimate).';
  return canWin ? 'This is a best guess.' : 'Best, though it cannot win.';
}

function gradeWords({ row, isExact, hasWon }: Remark & { kind: 'graded' }): string {
  const isRashWin = hasWon && !leavesLittleToLearn(row);
  const grade = `Row ${row.index + 1}: ${isRashWin ? 'Won' : gradeOf(row, isExact)}`;
  if (hasWon)
    return row.before > 1 ? `${grade}, a 1 in ${withCommas(row.before)} shot.` : `${grade}.`;
  return `${grade}. It leaves ${plural(row.after, 'code')}.`;
}

const howToPlay = (controls: Controls): string =>
  controls.device === 'pointer' ? 'A click here' : controlFor(controls, 'fire');

/** At most two lines of 30 characters. */
export function remarkWords(remark: Remark, controls: Controls): string {
  switch (remark.kind) {
    case 'refused':
      return remark.reason;
    case 'held-back':
      return `Row ${remark.rowIndex + 1} rules that code out. Guess again to play it anyway.`;
    case 'repeats-row':
      return `That is row ${remark.rowIndex + 1} again. Guess once more to play it anyway.`;
    case 'taken-back':
      return `Row ${remark.rowIndex + 1} is taken back.`;
    case 'suggested':
      return `${verdictOn(remark.suggestion)}\n${howToPlay(controls)} plays it.`;
    case 'graded':
      return gradeWords(remark);
    case 'coach-stuck':
      return COACH_STUCK;
    case 'secret-set':
      return `Code set. Hand over, or send the game code ${spacedCode(remark.gameCode)}.`;
    case 'probed':
      return readingWords(remark.reading);
    case 'result-copied':
      return 'Result copied.';
    case 'lapsed':
      return `${remark.title} is lost: it was not finished in time.`;
    case 'past-daily':
      return `Daily ${remark.day}, as practice.`;
    case 'past-mistake':
      return `You played ${codeText(remark.guess)} here, and missed a clue. Guess again.`;
    case 'second-try':
      return remark.isHeeded
        ? `Well seen: ${remark.missed}.`
        : `Missed again: ${remark.missed}. See ${rowList(remark.rows)}.`;
    case 'own-game-waited':
      return 'Your own game was waiting.';
    case 'layout-for-classic':
      return `Classic will be in the ${capitalised(remark.layout)} layout.`;
    case 'machine-stuck':
      return 'The machine is stuck. Start a new game.';
  }
}
