import type { BoardMessage } from '../../../src-shared/play/board-message';
import { statementsOf } from '../../../src-shared/reasoning/statements';
import { codeText } from '../../../src-shared/signs';
import type { RowLesson } from '../../../src-shared/solver/lessons';
import type { Suggestion } from '../../../src-shared/solver/suggestion';
import { say } from '../../model/say';
import type { Context } from '../context';
import { controlFor, type Controls } from '../control-names';
import { proseOf, refusalWords, spacedCode, toolWorkWords } from '../words';

function verdictOn({ isExact, canWin }: Suggestion): string {
  if (!isExact) return say.events.shown.estimatedGuess;
  return canWin ? say.events.shown.bestGuess : say.events.shown.bestThoughWrong;
}

function gradeWords({ index, verdict, before, after }: RowLesson): string {
  const judged = say.events.shown.graded({
    row: index + 1,
    verdict: say.review.verdicts[verdict.kind],
  });
  if (verdict.kind !== 'won') return `${judged} ${say.events.shown.leaves({ count: after })}`;
  return before > 1 ? `${judged} ${say.events.shown.luckyShot({ count: before })}` : judged;
}

const howToPlay = (controls: Controls): string =>
  controls.device === 'pointer'
    ? say.events.shown.clickPlaysIt
    : say.events.shown.keyPlaysIt({ key: controlFor(controls, 'fire') });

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
      return say.events.shown.heldBack({ rows: message.rows.map((index) => index + 1) });
    case 'repeats-row':
      return say.events.shown.repeatsRow({ row: message.rowIndex + 1 });
    case 'taken-back':
      return say.events.shown.takenBack({ row: message.rowIndex + 1 });
    case 'suggested':
      return `${verdictOn(message.suggestion)}\n${howToPlay(controls)}`;
    case 'graded':
      return gradeWords(message.row);
    case 'coach-stuck':
      return say.common.coachIsStuck;
    case 'secret-set':
      return say.events.shown.secretSet({ gameCode: spacedCode(message.gameCode) });
    case 'tools-worked':
      return message.moves.map(toolWorkWords).join('\n');
    case 'result-copied':
      return say.events.shown.resultCopied;
    case 'lapsed':
      return say.events.shown.lapsed({ title: present(message.game).title });
    case 'past-daily':
      return say.events.shown.pastDaily({ day: message.day });
    case 'code-was-seen':
      return say.events.shown.codeWasSeen;
    case 'past-mistake':
      return say.events.shown.pastMistake({ code: codeText(message.guess) });
    case 'second-try': {
      const missed = proseOf(statementsOf([message.missed], 'known'));
      return `${message.isHeeded ? say.events.shown.heeded : say.events.shown.missedAgain} ${missed}`;
    }
    case 'own-game-waited':
      return say.events.shown.ownGameWaited;
    case 'layout-for-classic':
      return say.events.shown.layoutForClassic[message.layout];
    case 'machine-stuck':
      return say.events.shown.robotIsStuck;
  }
}
