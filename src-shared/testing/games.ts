import { newBoard, type Board, type Move } from '../engine/board';
import { codeFromText } from '../engine/code';
import { CLASSIC_RULES, type Rules } from '../engine/rules';
import type { Game, Setup } from '../games/game';
import { deal, defaultSetup, newGame } from '../games/modes';
import type { MachineId } from '../machine-ids';
import type { SavedGame } from '../play/saved-game';
import type { GameRecord } from '../profile/record';
import { decodeSavedGame, encodeSavedGame } from '../profile/stored-saved-game';

/** A board with a chosen secret and guesses, all written as digits. */
export function boardOf(
  secret: string,
  guesses: readonly string[] = [],
  rules: Rules = CLASSIC_RULES,
): Board {
  const moves = guesses.map((guess): Move => ({ kind: 'guess', code: codeFromText(guess) }));
  return newBoard(rules, { kind: 'secret', secret: codeFromText(secret), seed: 'seed' }, { moves });
}

/** The same, as a Classic game. */
export function gameOf(
  secret: string,
  guesses: readonly string[] = [],
  { id = 'game-1', rules }: { id?: string; rules?: Rules } = {},
): Game {
  const board = boardOf(secret, guesses, rules);
  // Games that shared a seed would be one game, played twice.
  const codemaker = { kind: 'secret', secret: codeFromText(secret), seed: `for ${id}` } as const;
  return newGame(id, 'classic', { kind: 'single', board: { ...board, codemaker } });
}

/** A finished game: won in `guesses`, or lost if that is 0. */
export function recordOf(id: string, guesses: number, machine: MachineId = 'spectrum'): GameRecord {
  const misses = Array<string>(guesses ? guesses - 1 : 10).fill('1111');
  const rows = guesses ? [...misses, '1234'] : misses;
  return { game: gameOf('1234', rows, { id }), machine, finishedAt: '2026-01-02T03:04:05.000Z' };
}

export type Choices = Pick<Setup, 'mode'> & Partial<Setup> & { day?: number };

export const dealt = ({ day = 1, ...choices }: Choices, seed = 'hello'): Game =>
  deal('game-1', { ...defaultSetup(choices.mode), ...choices }, seed, day);

/** A saved game as it comes back from a file. */
export const throughStorage = (saved: SavedGame): SavedGame | null =>
  decodeSavedGame(JSON.parse(JSON.stringify(encodeSavedGame(saved))));
