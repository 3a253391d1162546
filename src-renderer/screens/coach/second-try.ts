import { rowsOf, type Game } from '../../../src-shared/engine/game';
import type { BoardMessage } from '../../../src-shared/play/board-message';
import { isTrueOf } from '../../../src-shared/reasoning/facts';
import { factWords } from '../../../src-shared/reasoning/phrases';
import { rowsCitedBy } from '../../../src-shared/reasoning/proof';
import type { RowLesson } from '../../../src-shared/solver/lessons';

/** What to say of the guess just played in a mistake's place. `lesson` is that of the mistake. */
export function secondTryMessage(game: Game, lesson: RowLesson | undefined): BoardMessage | null {
  const guess = rowsOf(game).at(-1)?.guess;
  if (!guess || lesson?.verdict.kind !== 'missed-deduction') return null;
  const { missed, proof } = lesson.verdict;
  return {
    kind: 'second-try',
    missed: factWords(lesson.known, [missed]),
    rows: rowsCitedBy(proof),
    isHeeded: isTrueOf(guess, missed),
  };
}
