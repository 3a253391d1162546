// Every way in which a game begins.
import { dealSecret, fixedGameOf, type FixedGame } from '../engine/deal';
import type { Game } from '../engine/game';
import { CLASSIC_RULES } from '../engine/rules';
import { DEFAULT_MODE, MODES, type Mode } from '../mode-ids';
import { descriptorOf } from '.';
import type { Setup } from './descriptor';

/** A mode, and all that the player can choose for it. */
export interface Choices extends Omit<Setup, 'day'> {
  readonly mode: Mode;
}

export function defaultChoices(mode: Mode): Choices {
  return { mode, rules: CLASSIC_RULES, grade: 'easy', strength: 'perfect' };
}

/** The choices that would give another game like this one. */
export function choicesOf({ mode, rules, puzzle, codemaker }: Game): Choices {
  const { grade, strength } = defaultChoices(mode);
  return {
    mode,
    rules,
    grade: puzzle?.grade ?? grade,
    strength: codemaker.kind === 'player' ? codemaker.strength : strength,
  };
}

export function deal(id: string, setup: Choices & Setup, seed: string): Game {
  const { mode } = setup;
  return { id, mode, ...descriptorOf(mode).deal(setup, seed), moves: [] };
}

/** The game that a game code stands for. */
export function dealFixed(id: string, fixed: FixedGame): Game {
  const { rules, secret, salt, grade } = fixed;
  const mode = MODES.find((each) => descriptorOf(each).playsGameCode?.(fixed)) ?? DEFAULT_MODE;
  return { id, mode, ...dealSecret(rules, secret, { salt }, grade), moves: [] };
}

/** The same game again, as practice. Null if it cannot be had again. */
export function retryOf(id: string, game: Game): Game | null {
  const fixed = fixedGameOf(game);
  if (fixed) return { ...dealFixed(id, fixed), practice: true };
  const { mode, rules, codemaker } = game;
  return codemaker.kind === 'adversary'
    ? { id, mode, rules, codemaker, moves: [], practice: true }
    : null;
}
