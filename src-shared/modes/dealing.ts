// Every way in which a game begins.
import { termsOf } from '../contests/duel';
import { dealSecret, fixedGameOf, type FixedGame } from '../engine/deal';
import type { Game } from '../engine/game';
import { CLASSIC_RULES } from '../engine/rules';
import { DEFAULT_MODE, MODES, type Mode } from '../mode-ids';
import { descriptorOf } from '.';
import { dailySeed } from './daily';
import type { DealOptions } from './descriptor';

/** A mode, and all that the player can choose for it. */
export interface Setup extends Omit<DealOptions, 'day'> {
  readonly mode: Mode;
}

/** What each mode's last finished game was dealt with. */
export type LastSetups = Readonly<Partial<Record<Mode, Omit<Setup, 'mode'>>>>;

export function defaultSetup(mode: Mode): Setup {
  return { mode, rules: CLASSIC_RULES, grade: 'easy', strength: 'perfect' };
}

/** The setup that would give another game like this one. */
export function setupOf({ mode, rules, puzzle, exercise, duel, codemaker }: Game): Setup {
  const { grade, strength } = defaultSetup(mode);
  return {
    mode,
    rules,
    grade: puzzle?.grade ?? grade,
    strength: codemaker.kind === 'player' ? codemaker.strength : strength,
    ...(exercise && { level: exercise.level }),
    ...(duel && { terms: termsOf(duel) }),
  };
}

export function deal(id: string, setup: Setup & DealOptions, seed: string): Game {
  const { mode } = setup;
  return { id, mode, ...descriptorOf(mode).deal(setup, seed), moves: [] };
}

/** What a seed gives can never change, so a mode that is choosy has seeds drawn until one suits it. */
export function dealAtRandom(id: string, setup: Setup & DealOptions, drawSeed: () => string): Game {
  const { isAsAsked } = descriptorOf(setup.mode);
  for (;;) {
    const game = deal(id, setup, drawSeed());
    if (isAsAsked?.(game) ?? true) return game;
  }
}

/** The game that a game code stands for. */
export function dealFixed(id: string, fixed: FixedGame): Game {
  const { rules, secret, salt, grade } = fixed;
  const mode = MODES.find((each) => descriptorOf(each).playsGameCode?.(fixed)) ?? DEFAULT_MODE;
  return { id, mode, ...dealSecret(rules, secret, { salt }, grade), moves: [] };
}

/** A past day's code, as a game of the default mode that counts for nothing. */
export const dailyPractice = (id: string, day: number): Game => ({
  ...deal(id, { ...defaultSetup(DEFAULT_MODE), day }, dailySeed(day)),
  practice: true,
});

/** The same game again, as practice. Null if it cannot be had again, or is a level or a safe. */
export function retryOf(id: string, game: Game): Game | null {
  const fixed = fixedGameOf(game);
  if (fixed) return { ...dealFixed(id, fixed), practice: true };
  const { mode, rules, codemaker } = game;
  return codemaker.kind === 'adversary' && !game.exercise && !game.run
    ? { id, mode, rules, codemaker, moves: [], practice: true }
    : null;
}

/** The same, with its first moves already made. */
export function retryFrom(id: string, game: Game, moveCount: number): Game | null {
  const retry = retryOf(id, game);
  return retry && { ...retry, moves: game.moves.slice(0, moveCount) };
}
