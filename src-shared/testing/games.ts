import { codeFromText } from '../engine/code';
import { CLASSIC_RULES } from '../engine/rules';
import { deal } from '../modes/dealing';
import { decodeSavedGame, encodeSavedGame } from '../profile/stored-saved-game';

/** A game with a chosen secret and guesses, all written as digits. */
export function gameOf(secret, guesses = [], { id = 'game-1', rules = CLASSIC_RULES } = {}) {
  return {
    id,
    mode: 'classic',
    rules,
    codemaker: { kind: 'secret', secret: codeFromText(secret), seed: 'seed' },
    moves: guesses.map((guess) => ({ kind: 'guess', code: codeFromText(guess) })),
  };
}

/** A finished game: won in `guesses`, or lost if that is 0. */
export function recordOf(id, guesses, machine = 'spectrum') {
  const rows = guesses ? [...Array(guesses - 1).fill('1111'), '1234'] : Array(10).fill('1111');
  return { game: gameOf('1234', rows, { id }), machine, finishedAt: '2026-01-02T03:04:05.000Z' };
}

export function dealt(choices, seed = 'hello') {
  return deal(
    'game-1',
    { rules: CLASSIC_RULES, grade: 'easy', strength: 'perfect', day: 1, ...choices },
    seed,
  );
}

/** A session as it comes back from a file. */
export const throughStorage = (saved) =>
  decodeSavedGame(JSON.parse(JSON.stringify(encodeSavedGame(saved))));
