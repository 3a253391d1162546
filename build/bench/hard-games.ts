// The games that are known to cost the solver most.
import { codeFromText } from '../../src-shared/engine/code';
import type { Evidence } from '../../src-shared/engine/fitting';
import { CLASSIC_RULES, type Rules } from '../../src-shared/engine/rules';
import { scoreGuess } from '../../src-shared/engine/score';

/** `game` is the secret, then the guesses. */
function evidenceIn(game: string, rules: Partial<Rules> = {}): Evidence {
  const [secret = [], ...guesses] = game.trim().split(' ').map(codeFromText);
  return {
    rules: { ...CLASSIC_RULES, ...rules },
    rows: guesses.map((guess) => ({ guess, ...scoreGuess(secret, guess) })),
  };
}

/** Games on the 4x6 board that leave the most codes past the stored openings, or the fewest symmetries. */
const WEAK = [
  '3456 1111 2222',
  '1345 1111 2222',
  '2345 1111 2222',
  '3145 1111 1112',
  '3245 1111 1112',
  '1345 1112 1112 1111',
  '3415 1112 2222',
  '3415 1122 1111',
  '3425 1111 1122',
  '4415 1123 1111',
];

export const WEAK_GAMES = WEAK.map((game) => evidenceIn(game));

/** With four tries left the most codes are in doubt, and the search for the best chance is longest. */
export const TIGHT_GAMES = [
  evidenceIn('2345', { tries: 4 }),
  ...['2345 1112', '4135 2224'].map((game) => evidenceIn(game, { tries: 5 })),
  ...['2345', '1345'].map((secret) => evidenceIn(`${secret}${' 1111'.repeat(6)}`)),
];

/** The same, dragged out to ten rows. */
export const LONG_GAMES = ['2345', ...WEAK].map((game) =>
  evidenceIn(`${game} ${'1111 '.repeat(10)}`.split(' ').slice(0, 11).join(' ')),
);

const LARGE: [Partial<Rules>, string][] = [
  [{ pegs: 6, symbols: 10 }, '490417 111111 123456 778899 001122 345678 940471 409147 490471'],
  [{ pegs: 6, symbols: 10 }, '135790 123456 789012 246813 975310 357901'],
  [{ pegs: 6, symbols: 10, repeats: false }, '490217 123456 789012 345678 940271 409127'],
  [{ pegs: 6, symbols: 6 }, '654321 112233 445566 123456 563412'],
  [{ pegs: 5, symbols: 8 }, '84726 11234 55678 26718 47286'],
  [{ symbols: 10, repeats: false }, '9072 1234 5678 7290'],
  [{ pegs: 3, symbols: 10 }, '907 111 234'],
];

export const LARGE_GAMES = LARGE.map(([rules, game]) => evidenceIn(game, rules));
