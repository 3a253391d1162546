// Plays runs and duels, with a look at the secret where there is one.
import { DEFAULT_TERMS } from '../contests/duel';
import { hasNextSafe } from '../contests/run';
import { codeAt, sameCode } from '../engine/code';
import { codesLeft, statusOf } from '../engine/game';
import { spaceOf } from '../engine/space';
import { purposeOf } from '../play/purpose';
import { dealt } from './games';
import { Player } from './player';

export const runner = (seed = 'hello', changes = {}) =>
  new Player({ ...dealt({ mode: 'run' }, seed), ...changes });

export const duellists = (terms = {}, choices = {}) =>
  new Player(dealt({ mode: 'duel', terms: { ...DEFAULT_TERMS, ...terms }, ...choices }));

export function goodGuess(game) {
  const left = codesLeft(game);
  return game.codemaker.secret ?? spaceOf(game.rules).codeOf(left[Math.floor(left.length / 3)]);
}

/** A strict board allows only codes that fit, so there it may have to be right. */
export function missOf(game) {
  const codes = game.rules.strict
    ? Array.from(codesLeft(game).slice(0, 2), (value) => spaceOf(game.rules).codeOf(value))
    : [0, 1].map((index) => codeAt(game.rules, index));
  return codes.find((code) => !sameCode(code, game.codemaker.secret ?? [])) ?? codes[0];
}

/** Plays the board to its end, with so many wrong guesses first. */
export function crack(player, misses = 0) {
  if (purposeOf(player.game) === 'secret') player.enter(codeAt(player.game.rules, 77));
  for (let made = 0; statusOf(player.game) === 'playing'; made++) {
    const guess = (made < misses ? missOf : goodGuess)(player.game);
    if (purposeOf(player.game) === 'watching') player.act({ kind: 'rival-guess', guess });
    else player.insistOn(guess);
  }
  return player;
}

/** A run that has just been dealt this safe, with this tool. */
export function runnerAt(safe, tool = 'peek', player = runner()) {
  for (let next = 2; next <= safe; next++)
    crack(player).act({ kind: 'next-safe', tool: next === safe ? tool : 'peek' });
  return player;
}

/** A run that is over after so many safes, and still to be signed. */
export function finishedRun(safes, player = runner()) {
  crack(runnerAt(Math.max(1, safes), 'peek', player), safes === 0 ? Infinity : 0);
  if (hasNextSafe(player.game)) player.act({ kind: 'next-safe', tool: 'peek' });
  return crack(player, Infinity);
}

export function signedRun(id, seed, safes, initials) {
  const player = finishedRun(safes, runner(seed, { id }));
  player.act({ kind: 'close-run', initials });
  return player;
}

/** Each turn takes so many guesses, and the last of them is left showing. */
export function playTurns(player, ...guesses) {
  for (const count of guesses) {
    player.act({ kind: 'next-turn' });
    crack(player, count - 1);
  }
  return player;
}
