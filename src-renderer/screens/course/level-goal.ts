// What a level says on the board.
import { levelById } from '../../../src-shared/course/levels';
import { guessCount, isPlaying, rowsOf } from '../../../src-shared/engine/board';
import { codeFromText, codeToText } from '../../../src-shared/engine/code';
import { fittingCodes } from '../../../src-shared/engine/fitting';
import type { Row } from '../../../src-shared/engine/score';
import { spaceOf } from '../../../src-shared/engine/space';
import type { LevelGame } from '../../../src-shared/games/game';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { cellsToStrike } from '../../../src-shared/play/take-note';
import { codeText, withSigns } from '../../../src-shared/signs';
import { say } from '../../model/say';
import { leadWords } from './course-words';

function readOut({ exact = 0, near = 0 }: Row): string {
  if (exact + near === 0) return say.course.readOut.noMarks;
  const sentences = [
    ...(exact > 0 ? [say.course.readOut.exact] : []),
    ...(near > 0 ? [say.course.readOut.near] : []),
    say.course.readOut.notWhich,
  ];
  return withSigns(sentences.join(' '));
}

/** A player who goes their own way has the row read out, and is led back. */
function guidance(rows: readonly Row[], leads: readonly string[]): string {
  const played = rows.map(({ guess }) => codeToText(guess));
  const next = leads.findIndex((guess) => !played.includes(guess));
  const guess = leads[next] ?? '';
  const last = rows.at(-1);
  if (!last || played.at(-1) === leads[next - 1]) return leadWords(guess);
  const onward =
    next < leads.length - 1
      ? say.course.readOut.tryThis({ guess: codeText(codeFromText(guess)) })
      : say.course.readOut.guessAgain;
  return `${readOut(last)}\n${onward}`;
}

export function levelGoal(saved: SavedGame, game: LevelGame): string {
  const { board, task } = game;
  const level = levelById(game.level);
  const left = board.tries - guessCount(board);
  if (!isPlaying(board)) return '';
  switch (task) {
    case 'learn':
      return guidance(rowsOf(board), level.task === 'learn' ? level.leads : []);
    case 'strike':
      return say.course.goals.strike({ count: cellsToStrike(saved).length });
    case 'find':
      return say.course.goals.find;
    case 'ask':
      if (listedCodes(game).length > 0)
        return left === 1 ? say.course.goals.askedListed : say.course.goals.askListed;
      return left === 1 ? say.course.goals.asked : say.course.goals.ask;
    case 'par':
      return left > 1 ? say.course.goals.par({ count: left }) : say.course.goals.lastOfPar;
  }
}

export function listedCodes({ level: id, board: { rules, given } }: LevelGame): string[] {
  const level = levelById(id);
  if (level.task !== 'ask' || !level.listsCodes) return [];
  return Array.from(fittingCodes({ rules, rows: given }), (code) =>
    codeText(spaceOf(rules).codeOf(code)),
  );
}
