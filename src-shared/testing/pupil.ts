// Answers a level rightly, or wrongly.
import { levelById } from '../course/levels';
import { evidenceOf, guessCount, rowsOf } from '../engine/board';
import { codeFromText, type Code } from '../engine/code';
import { isLevel } from '../games/level';
import type { NoteCell } from '../play/note-grid';
import { isStriking } from '../play/purpose';
import type { SavedGame } from '../play/saved-game';
import { cellsToStrike } from '../play/take-note';
import { plainProse } from '../reasoning/explain';
import { guessThatCorners } from '../solver/losses';
import { latestPosition } from '../solver/position';
import { dealt } from './games';
import { Player } from './player';
import { codesThatFit } from './rows';

export const playerOf = (level: string): Player =>
  new Player({ ...dealt({ mode: 'course', level }), id: level });

/** The reason for the answer that was last turned down. */
export const reasonFor = (player: Player): string =>
  plainProse(player.answerQuestions().active.hint?.hint.thoughts ?? []);

/** A cell of the notes to strike, or a guess. */
interface LevelAnswer {
  readonly cell?: NoteCell;
  readonly guess?: Code;
}

export function rightAnswer(saved: SavedGame): LevelAnswer {
  const { game } = saved;
  const { board } = game;
  if (isStriking(board)) return { cell: cellsToStrike(saved)[0] };
  const level = isLevel(game) ? levelById(game.level) : null;
  if (level?.task === 'learn')
    return { guess: codeFromText(level.leads[guessCount(board)]?.guess ?? '') };
  const position = latestPosition(evidenceOf(board));
  const guess = guessThatCorners({ ...position, triesLeft: board.tries - guessCount(board) });
  if (guess === null) throw new Error('Par is out of reach.');
  return { guess: position.space.codeOf(guess) };
}

/** A strike that the rows do not prove, or the first row again. */
export function wrongAnswer({ game: { board } }: SavedGame): LevelAnswer {
  if (!isStriking(board)) return { guess: rowsOf(board)[0]?.guess ?? [1, 1, 1, 1] };
  const [[symbol = 0] = []] = codesThatFit(board.rules, rowsOf(board));
  return { cell: { symbol, slot: 0 } };
}

export function passLevel(player: Player): Player {
  while (player.eventsOf('ended').length === 0) {
    const { cell, guess = [] } = rightAnswer(player.saved);
    if (cell) player.act({ kind: 'step-note', ...cell });
    else player.enter(guess);
  }
  return player;
}
