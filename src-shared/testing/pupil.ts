// Answers a level rightly, or wrongly.
import { levelById } from '../course/levels';
import { codeFromText } from '../engine/code';
import { isStriking, rowsOf, triesOf } from '../engine/game';
import { cellsToStrike } from '../play/striking';
import { guessWithin } from '../solver/devious-par';
import { latestPosition } from '../solver/position';
import { codesThatFit } from './rows';

/** A cell of the notes to strike, or a guess. */
export function rightAnswer(saved) {
  const { game } = saved;
  if (isStriking(game)) return { cell: cellsToStrike(saved)[0] };
  const { leads } = levelById(game.exercise.level);
  if (leads) return { guess: codeFromText(leads[game.moves.length].guess) };
  const position = latestPosition({ rules: game.rules, rows: rowsOf(game) });
  return { guess: position.space.codeOf(guessWithin(position, triesOf(game) - game.moves.length)) };
}

/** A strike that the rows do not prove, or the first row again. */
export function wrongAnswer({ game }) {
  const [first = { guess: [1, 1, 1, 1] }] = rowsOf(game);
  if (!isStriking(game)) return { guess: first.guess };
  const [fitting] = codesThatFit(game.rules, rowsOf(game));
  return { cell: { symbol: fitting[0], slot: 0 } };
}

export function passLevel(player) {
  while (player.eventsOf('ended').length === 0) {
    const { cell, guess } = rightAnswer(player.saved);
    if (cell) player.act({ kind: 'step-note', ...cell });
    else player.enter(guess);
  }
  return player;
}
