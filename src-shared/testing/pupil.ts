// Answers a level rightly, or wrongly.
import { levelById } from '../course/levels';
import { evidenceOf, guessCount, rowsOf } from '../engine/board';
import { codeFromText, type Code } from '../engine/code';
import { playGuess } from '../engine/moves';
import { spaceOf } from '../engine/space';
import type { Game } from '../games/game';
import { kindOf } from '../games/kinds';
import { isLevel } from '../games/level';
import type { NoteCell } from '../play/note-grid';
import { isStriking } from '../play/purpose';
import type { SavedGame } from '../play/saved-game';
import { cellsToStrike } from '../play/take-note';
import { corneringGuess } from '../solver/appraisal';
import { plainProse } from './english';
import { dealt } from './games';
import { Player } from './player';
import { allCodes, codesThatFit } from './rows';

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
  if (level?.task === 'learn') return { guess: codeFromText(level.leads[guessCount(board)] ?? '') };
  const guess = corneringGuess(evidenceOf(board));
  if (guess === null) throw new Error('Par is out of reach.');
  return { guess: spaceOf(board.rules).codeOf(guess) };
}

/** The first row again or, if a lock refuses that, a guess that the level turns down. */
function wrongGuess(game: Game): Code | undefined {
  const { board } = game;
  const again = rowsOf(board)[0]?.guess ?? [1, 1, 1, 1];
  if (playGuess(board, again).ok) return again;
  return allCodes(board.rules).find((guess) => kindOf(game).turnsDown(game, guess));
}

/** A strike that the rows do not prove, or a wrong guess. */
export function wrongAnswer({ game, game: { board } }: SavedGame): LevelAnswer {
  if (!isStriking(board)) return { guess: wrongGuess(game) };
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
