// The modes: the ways in which a game can be chosen and dealt, and how each counts.
import { FIRST_LEVEL_ID, levelById } from '../course/levels';
import { newBoard, readingsOf, type Board, type Codemaker } from '../engine/board';
import {
  boardFromSeed,
  boardWith,
  fixedSecretOf,
  saltOf,
  secretFromSeed,
  type FixedGame,
} from '../engine/deal';
import { inLockOrder, lockOf, playsAsClassic } from '../engine/locks';
import { offeredRules, offerProblem } from '../engine/offers';
import { CLASSIC_RULES, rulesProblem, sameRules, type Rules, type Variant } from '../engine/rules';
import { seedTypoIn } from '../heist/seed';
import type { LockId } from '../lock-ids';
import type { Mode } from '../mode-ids';
import type { Refusal } from '../refusals';
import { accept, refuse, type Result } from '../result';
import { dealDaily } from './daily';
import { dealDuel, DEFAULT_TERMS } from './duel';
import type { Dealt, Game, GameKind, Setup } from './game';
import { kindOf } from './kinds';
import { dealLevel } from './level';
import { dealMarking } from './marking';
import { dealPuzzle } from './puzzle';
import { dealRun } from './run';

export interface ModeRules {
  readonly kind: GameKind;
  readonly deal: (setup: Setup, seed: string, today: number) => Dealt;
  /** The codemaker of a stored board that has no secret. `secret` if there must be one. */
  readonly codemaker: Exclude<Codemaker['kind'], 'none'>;
  /** The flags that can name one of its games. */
  readonly flags: readonly ('game' | 'level' | 'lock')[];
  /** The locks that all its games have. */
  readonly locks: readonly LockId[];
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

const dealSingle = ({ mode, rules }: Setup, seed: string): Dealt =>
  single(boardFromSeed(rulesIn(mode, rules), seed));

const USUAL = {
  kind: 'single',
  codemaker: 'secret',
  flags: [],
  locks: [],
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
    deal: dealSingle,
    flags: ['game', 'lock'],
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
    deal: ({ rules, grade }, seed) =>
      dealPuzzle(rules, secretFromSeed(rules, seed), { seed }, grade),
    flags: ['game', 'lock'],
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
    deal: dealSingle,
    flags: ['lock'],
    locks: ['devious'],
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
    deal: ({ runGrade }, seed) => dealRun(seed, runGrade),
    codemaker: 'adversary',
    flags: ['game'],
    seedRefusal: seedTypoIn,
  },
};

/** What was last chosen on each mode's set-up page. */
export type LastSetups = Readonly<Partial<Record<Mode, Omit<Setup, 'mode'>>>>;

/** These rules with the mode's own locks, which a file need not list. */
export function rulesIn(mode: Mode, rules: Rules): Rules {
  const { locks } = MODE_RULES[mode];
  return locks.length > 0 ? { ...rules, locks: inLockOrder([...rules.locks, ...locks]) } : rules;
}

export function defaultSetup(mode: Mode): Setup {
  return { mode, rules: rulesIn(mode, CLASSIC_RULES), grade: 'easy', strength: 'perfect' };
}

/** The modes that the Free play page deals. Each has a save slot and statistics of its own. */
export const FREE_PLAY_MODES = ['boards', 'puzzle', 'devious'] as const;
export type FreePlayMode = (typeof FREE_PLAY_MODES)[number];

export function freePlayMode(rules: Rules, isPuzzle: boolean): FreePlayMode {
  if (isPuzzle) return 'puzzle';
  return lockOf(rules).dodges ? 'devious' : 'boards';
}

/** Why no game could be dealt from it, or null if one could. */
export function setupProblem({ mode, rules }: Pick<Setup, 'mode' | 'rules'>): Refusal | null {
  const { kind, flags } = MODE_RULES[mode];
  const suitsMode = flags.includes('lock') || playsAsClassic(rules);
  const isOwnMode = lockOf(rules).dodges === MODE_RULES[mode].locks.length > 0;
  return (
    rulesProblem(rules) ??
    (kind === 'puzzle' ? offerProblem(rules, true) : null) ??
    (suitsMode && isOwnMode ? null : { kind: 'lock-not-in-mode' })
  );
}

/** What `--lock` asks for: that lock on the Classic board, as a whole game unless the mode says otherwise. */
export function lockedSetup(lock: LockId | 'none', asked: Mode = 'boards'): Result<Setup, Refusal> {
  const offered = offeredRules('classic', lock === 'none' ? undefined : lock);
  if (!MODE_RULES[asked].flags.includes('lock')) return refuse({ kind: 'lock-not-in-mode' });
  if (!offered) return refuse({ kind: 'lock-not-on-board' });
  const rules = rulesIn(asked, offered);
  if (rules.locks.length > offered.locks.length)
    return refuse({ kind: lock === 'none' ? 'lock-not-in-mode' : 'several-locks' });
  const isPuzzle = MODE_RULES[asked].kind === 'puzzle';
  const problem = offerProblem(rules, isPuzzle);
  return problem
    ? refuse(problem)
    : accept({ ...defaultSetup(freePlayMode(rules, isPuzzle)), rules });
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
  const mode = freePlayMode(rules, grade !== undefined);
  if (grade) return newGame(id, mode, dealPuzzle(rules, secret, { salt }, grade));
  const board = boardWith(rules, secret, { salt });
  return newGame(id, sameRules(rules, CLASSIC_RULES) ? 'classic' : mode, single(board));
}

/**
 * A board as a practice game of its own, with its first so many guesses made. Null if it cannot be played
 * again that way: its game gave it rows, a reading, two locks or more tries, or only the player knew its code.
 */
export function retryFrom(id: string, board: Board, guesses: number): Game | null {
  const { rules, codemaker, given } = board;
  const moves = board.moves.filter(({ kind }) => kind !== 'tool').slice(0, guesses);
  const fixed = fixedSecretOf(board);
  const isPlain =
    given.length === 0 &&
    guesses < rules.tries &&
    rules.locks.length < 2 &&
    readingsOf(board).every(({ afterRows }) => afterRows > guesses);
  if (!isPlain || (!fixed && codemaker.kind !== 'adversary')) return null;
  const game = fixed
    ? dealFixed(id, fixed)
    : newGame(id, 'devious', single(newBoard(rulesIn('devious', rules), codemaker)));
  return { ...game, board: { ...game.board, moves }, practice: true };
}

/** The whole game again, as practice. Null if it cannot be had again. */
export function retryOf(id: string, game: Game): Game | null {
  const fixed = kindOf(game).fixedGameOf(game);
  if (fixed) return { ...dealFixed(id, fixed), practice: true };
  return kindOf(game).isRated ? retryFrom(id, game.board, 0) : null;
}
