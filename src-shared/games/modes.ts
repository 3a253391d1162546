// The modes: the ways in which a game can be chosen and dealt, and how each counts.
import { FIRST_LEVEL_ID, levelById } from '../course/levels';
import { newBoard, readingsOf, type Board, type Codemaker } from '../engine/board';
import {
  boardFromSeed,
  fixedSecretOf,
  saltOf,
  secretFromSeed,
  type FixedGame,
} from '../engine/deal';
import { CLASSIC_RULES, variantOf, type Variant } from '../engine/rules';
import type { Mode } from '../mode-ids';
import type { Refusal } from '../refusals';
import { dealDaily } from './daily';
import { dealDuel, DEFAULT_TERMS } from './duel';
import type { Dealt, Game, GameKind, Setup } from './game';
import { kindOf } from './kinds';
import { dealLevel } from './level';
import { dealMarking } from './marking';
import { dealPuzzle } from './puzzle';
import { dealRun } from './run';
import { seedTypoIn } from './safes';

export interface ModeRules {
  readonly kind: GameKind;
  readonly deal: (setup: Setup, seed: string, today: number) => Dealt;
  /** The codemaker of a stored board that has no secret. `secret` if there must be one. */
  readonly codemaker: Exclude<Codemaker['kind'], 'none'>;
  /** The flags that can name one of its games. */
  readonly flags: readonly ('game' | 'level')[];
  /** Why a text that is given as a seed will not do, or null if it will. */
  readonly seedRefusal: (text: string) => Refusal | null;
  /** Whether its games count among all games, only when the mode is asked for, or in no statistics. */
  readonly statistics: 'overall' | 'apart' | 'none';
  /** Whether its games are on the chart of the player's skill. */
  readonly showsSkill: boolean;
  /** The one variant that it is played on, or null if the player chooses. */
  readonly fixedVariant: Variant | null;
  /** Whether the mean of perfect play is a fair yardstick for its games. */
  readonly comparesWithOptimum: boolean;
}

const single = (board: Board): Dealt => ({ kind: 'single', board });

const USUAL = {
  kind: 'single',
  codemaker: 'secret',
  flags: [],
  seedRefusal: () => null,
  statistics: 'overall',
  showsSkill: true,
  fixedVariant: null,
  comparesWithOptimum: true,
} as const;

const APART = { ...USUAL, statistics: 'apart', showsSkill: false } as const;
const UNCOUNTED = { ...APART, statistics: 'none' } as const;

export const MODE_RULES: Readonly<Record<Mode, ModeRules>> = {
  classic: {
    ...USUAL,
    deal: (_, seed) => single(boardFromSeed(CLASSIC_RULES, seed)),
    flags: ['game'],
    fixedVariant: 'classic',
  },
  boards: {
    ...USUAL,
    deal: ({ rules }, seed) => single(boardFromSeed(rules, seed)),
    flags: ['game'],
  },
  daily: {
    ...USUAL,
    kind: 'daily',
    deal: (_setup, _seed, today) => dealDaily(today),
    codemaker: 'withheld',
    fixedVariant: 'classic',
  },
  puzzle: {
    ...APART,
    kind: 'puzzle',
    deal: ({ grade }, seed) => dealPuzzle(secretFromSeed(CLASSIC_RULES, seed), { seed }, grade),
    flags: ['game'],
    fixedVariant: 'classic',
    comparesWithOptimum: false,
  },
  'machine-breaks': {
    ...APART,
    kind: 'marking',
    deal: ({ rules, strength }) => dealMarking(rules, strength),
    codemaker: 'player',
  },
  devious: {
    ...USUAL,
    deal: ({ rules }) => single(newBoard(rules, { kind: 'adversary' })),
    codemaker: 'adversary',
    // That mean is over secrets drawn at random, and here every game is a worst case.
    comparesWithOptimum: false,
  },
  'set-code': {
    ...USUAL,
    deal: ({ rules }, seed) => single(newBoard(rules, { kind: 'awaited', salt: saltOf({ seed }) })),
    codemaker: 'awaited',
    // A friend makes the guesses.
    showsSkill: false,
  },
  course: {
    ...UNCOUNTED,
    kind: 'level',
    deal: ({ level = FIRST_LEVEL_ID }) => dealLevel(levelById(level)),
    codemaker: 'adversary',
    flags: ['level'],
  },
  duel: {
    ...UNCOUNTED,
    kind: 'duel',
    deal: ({ rules, terms = DEFAULT_TERMS }, seed) => dealDuel(rules, terms, seed),
    codemaker: 'awaited',
  },
  run: {
    ...UNCOUNTED,
    kind: 'run',
    deal: (_, seed) => dealRun(seed),
    codemaker: 'adversary',
    flags: ['game'],
    seedRefusal: seedTypoIn,
  },
};

/** What was last chosen on each mode's set-up page. */
export type LastSetups = Readonly<Partial<Record<Mode, Omit<Setup, 'mode'>>>>;

export function defaultSetup(mode: Mode): Setup {
  return { mode, rules: CLASSIC_RULES, grade: 'easy', strength: 'perfect' };
}

/** The setup that would give another game like this one. */
export const setupOf = (game: Game): Setup => ({
  ...defaultSetup(game.mode),
  rules: game.board.rules,
  ...kindOf(game).choicesOf(game),
});

export const newGame = (id: string, mode: Mode, dealt: Dealt): Game => ({
  id,
  mode,
  wrongAnswers: 0,
  ...dealt,
});

export const deal = (id: string, setup: Setup, seed: string, today: number): Game =>
  newGame(id, setup.mode, MODE_RULES[setup.mode].deal(setup, seed, today));

/** What a seed gives can never change, so seeds are drawn until one gives what was asked for. */
export function dealAtRandom(
  id: string,
  setup: Setup,
  drawSeed: () => string,
  today: number,
): Game {
  for (;;) {
    const game = deal(id, setup, drawSeed(), today);
    if (kindOf(game).isAsAsked(game)) return game;
  }
}

/** The game that a game code stands for. */
export function dealFixed(id: string, { rules, secret, salt, grade }: FixedGame): Game {
  if (grade) return newGame(id, 'puzzle', dealPuzzle(secret, { salt }, grade));
  const mode = variantOf(rules) === 'classic' ? 'classic' : 'boards';
  return newGame(id, mode, single(newBoard(rules, { kind: 'secret', secret, salt })));
}

/**
 * A board as a practice game of its own, with its first so many guesses made. Null if it cannot be played
 * again that way: its game gave it rows, a reading or more tries, or only the player knew its code.
 */
export function retryFrom(id: string, board: Board, guesses: number): Game | null {
  const { rules, codemaker, given } = board;
  const moves = board.moves.slice(0, guesses);
  const fixed = fixedSecretOf(board);
  const isPlain =
    given.length === 0 &&
    guesses < rules.tries &&
    readingsOf(board).every(({ afterRows }) => afterRows > guesses);
  if (!isPlain || (!fixed && codemaker.kind !== 'adversary')) return null;
  const game = fixed
    ? dealFixed(id, fixed)
    : newGame(id, 'devious', single(newBoard(rules, codemaker)));
  return { ...game, board: { ...game.board, moves }, practice: true };
}

/** The whole game again, as practice. Null if it cannot be had again. */
export function retryOf(id: string, game: Game): Game | null {
  const fixed = kindOf(game).fixedGameOf(game);
  if (fixed) return { ...dealFixed(id, fixed), practice: true };
  return kindOf(game).isRated ? retryFrom(id, game.board, 0) : null;
}
