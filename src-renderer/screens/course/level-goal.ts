// What a level says on the board.
import { levelById } from '../../../src-shared/course/levels';
import type { Lead } from '../../../src-shared/course/tape';
import { guessCount, isPlaying, rowsOf } from '../../../src-shared/engine/board';
import { codeToText } from '../../../src-shared/engine/code';
import { fittingCodes } from '../../../src-shared/engine/fitting';
import type { Row } from '../../../src-shared/engine/score';
import { spaceOf } from '../../../src-shared/engine/space';
import type { LevelGame } from '../../../src-shared/games/game';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { cellsToStrike } from '../../../src-shared/play/take-note';
import { counted } from '../../../src-shared/reasoning/wording/phrases';
import { codeText, EXACT, NEAR, withSigns } from '../../../src-shared/signs';
import { plural } from '../../../src-shared/words';

function readOut({ exact = 0, near = 0 }: Row): string {
  if (exact + near === 0) return 'No marks: none of those symbols is in the code.';
  const meaning = (sign: string, count: number, slot: string): string[] =>
    count > 0
      ? [`${sign.repeat(count)} is ${counted(count, 'right symbol')} in the ${slot} slot.`]
      : [];
  return [
    ...meaning(EXACT, exact, 'right'),
    ...meaning(NEAR, near, 'wrong'),
    'Marks do not say which.',
  ].join(' ');
}

/** A player who goes their own way has the row read out, and is led back. The last lead is the secret. */
function guidance(rows: readonly Row[], leads: readonly Lead[]): string {
  const played = rows.map(({ guess }) => codeToText(guess));
  const next = leads.findIndex(({ guess }) => !played.includes(guess));
  const { words = '', guess = '' } = leads[next] ?? {};
  const last = rows.at(-1);
  if (!last || played.at(-1) === leads[next - 1]?.guess) return withSigns(words);
  return `${readOut(last)}\n${next < leads.length - 1 ? withSigns(`Try {${guess}}.`) : 'Guess again.'}`;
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
      return `Strike out what cannot be: ${plural(cellsToStrike(saved).length, 'cell')} to go.`;
    case 'find':
      return 'Only one code fits these rows. Enter it.';
    case 'ask':
      if (left === 1)
        return listedCodes(game).length > 0
          ? 'Good. Only one of these still fits. Enter it.'
          : 'Good. Now one code fits. Enter it.';
      return listedCodes(game).length > 0
        ? 'These codes fit. Find a guess that tells them all apart.'
        : 'Find a guess whose marks must give the code away.';
    case 'par':
      return left > 1
        ? `Win in ${left} guesses. You will have no luck with the marks.`
        : 'Now one code fits. Enter it.';
  }
}

export function listedCodes({ level: id, board: { rules, given } }: LevelGame): string[] {
  const level = levelById(id);
  if (level.task !== 'ask' || !level.listsCodes) return [];
  return Array.from(fittingCodes({ rules, rows: given }), (code) =>
    codeText(spaceOf(rules).codeOf(code)),
  );
}
