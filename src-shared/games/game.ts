// What a game is. Each kind has its rules in a file of its own in this folder.
import type { Task } from '../course/tape';
import type { Board, Strength } from '../engine/board';
import type { Grade } from '../engine/puzzle';
import type { Rules } from '../engine/rules';
import type { Route } from '../heist/safe';
import type { RunGrade } from '../heist/seed';
import { MODES, type Mode } from '../mode-ids';
import type { ToolId } from '../run-ids';

interface AnyGame {
  readonly id: string;
  /** The way in which it was chosen. Several modes can deal one kind of game. */
  readonly mode: Mode;
  /** The one in play, or played last. */
  readonly board: Board;
  /** How many answers have been turned down. */
  readonly wrongAnswers: number;
  readonly assisted?: boolean;
  /** A replay, which stays outside the statistics. */
  readonly practice?: boolean;
}

/** A board that is over, in a game of several. */
export interface EarlierBoard {
  /** In guesses: see `costOf`. */
  readonly cost: number;
  /** Null if it was saved by a release that kept only the cost. */
  readonly board: Board | null;
}

export interface SingleGame extends AnyGame {
  readonly kind: 'single';
}

export interface PuzzleGame extends AnyGame {
  readonly kind: 'puzzle';
  readonly grade: Grade;
}

/** The machine guesses, and the player marks. */
export interface MarkingGame extends AnyGame {
  readonly kind: 'marking';
}

export interface DailyGame extends AnyGame {
  readonly kind: 'daily';
  readonly day: number;
}

export interface LevelGame extends AnyGame {
  readonly kind: 'level';
  /** The tape and the level on it, such as `3-5`. */
  readonly level: string;
  readonly task: Task;
}

/** How the player went in to one of a run's safes. */
export interface Choice {
  /** From 0. */
  readonly door: number;
  readonly kit: readonly ToolId[];
  /** The guesses that they had. */
  readonly pool: number;
}

export interface RunGame extends AnyGame {
  readonly kind: 'run';
  readonly seed: string;
  readonly earlier: readonly EarlierBoard[];
  /** One for each safe so far, this one too. */
  readonly choices: readonly Choice[];
  /** A route that was written out, since its seed no longer gives it. Such a run is listed apart. */
  readonly ownRoute?: Route;
  /** False until the run has been signed, passed over or given up. */
  readonly isClosed: boolean;
  /** Only a run with initials stands in the high scores. */
  readonly initials?: string;
}

export const ROUND_COUNTS = [1, 3, 5] as const;

/** What a duel's players agree on, besides the board. */
export interface DuelTerms {
  /** Against a rival, the second player's are kept for another day. */
  readonly initials: readonly [string, string];
  /** With this, the machine is the second player. */
  readonly rival?: Strength;
  readonly rounds: (typeof ROUND_COUNTS)[number];
  /** Whether the machine deals every code. Otherwise each player sets the other's. */
  readonly isDealt: boolean;
}

export interface DuelGame extends AnyGame {
  readonly kind: 'duel';
  readonly terms: DuelTerms;
  /** It gives the machine's codes, and the rival's choice among equal guesses. */
  readonly seed: string;
  /** The seat that goes first in round 1, after which the two take turns. Null in a duel from an older release, where seat 0 always does. */
  readonly opener: 0 | 1 | null;
  /** A round is two boards, one for each player. */
  readonly earlier: readonly EarlierBoard[];
}

export type Game =
  SingleGame | PuzzleGame | MarkingGame | DailyGame | LevelGame | RunGame | DuelGame;
export type GameKind = Game['kind'];
export type GameOf<K extends GameKind> = Extract<Game, { kind: K }>;

/** The parts of a game that are its kind's own, and its board. */
export type Dealt<G extends Game = Game> = G extends Game
  ? Omit<G, Exclude<keyof AnyGame, 'board'>>
  : never;

/** What only some kinds of game can do. Any other ignores it. */
export type KindAction =
  /** `leftBehind` is needed where a prize has made the kit too large. */
  | { readonly kind: 'next-safe'; readonly door: number; readonly leftBehind?: ToolId }
  /** `target` is the slot, from 0, or the symbol that it is aimed at. */
  | { readonly kind: 'use-tool'; readonly tool: ToolId; readonly target?: number }
  | { readonly kind: 'close-run'; readonly initials?: string }
  | { readonly kind: 'next-turn' };

/** A mode, and all that the player can choose for it. A mode ignores what does not concern it. */
export interface Setup {
  readonly mode: Mode;
  readonly rules: Rules;
  readonly grade: Grade;
  readonly strength: Strength;
  /** A level's id. With none, it is the first. */
  readonly level?: string;
  /** With none, a duel has the usual ones. */
  readonly terms?: DuelTerms;
  /** With none, it is the first. */
  readonly runGrade?: RunGrade;
}

/**
 * The places in which one unfinished game each can wait. A mode's own has the mode's name, but the daily
 * has three. `practice` and `friend` let a game be played without replacing the player's own.
 */
const SPARE_SLOTS = ['daily-even', 'daily-odd', 'daily-spare', 'practice', 'friend'] as const;
export type SaveSlot = Mode | (typeof SPARE_SLOTS)[number];
export const SAVE_SLOTS: readonly SaveSlot[] = [
  ...MODES.filter((mode) => mode !== 'daily'),
  ...SPARE_SLOTS,
];
