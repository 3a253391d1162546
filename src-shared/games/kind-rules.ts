// The questions that each kind of game must answer, and the answers of a plain game on one board.
import { costOf, guessCount, isGivenUp, isPlaying, statusOf } from '../engine/board';
import type { Code } from '../engine/code';
import { fixedSecretOf, type FixedGame } from '../engine/deal';
import { resigned } from '../engine/moves';
import type { Variant } from '../engine/rules';
import type { LockId } from '../lock-ids';
import type { MachineId } from '../machine-ids';
import type { Mode } from '../mode-ids';
import type { Refusal } from '../refusals';
import type { Teaching } from '../solver/hint-kinds';
import { fingerprintOfBoard, type Fingerprint } from './fingerprint';
import type { EarlierBoard, Game, KindAction, SaveSlot, Setup } from './game';

/** How a finished game went. */
export interface Ending {
  readonly result: 'won' | 'lost' | 'drawn' | 'given-up';
  readonly guesses: number;
}

/** What a game adds to its line in the exported history. */
export interface Details {
  readonly day?: number;
  readonly seed?: string;
  readonly level?: string;
  readonly stars?: number;
  readonly score?: number;
  /** Where two people played, the one who won. */
  readonly winner?: string;
  readonly players?: readonly { readonly name: string; readonly total?: number }[];
}

/** The little that statistics need of a finished game, so that a long history stays small in memory. */
export interface Outcome extends Ending {
  readonly mode: Mode;
  readonly board: Variant;
  readonly locks: readonly LockId[];
  readonly machine: MachineId;
  readonly assisted: boolean;
  readonly practice: boolean;
  readonly elapsedMs: number | undefined;
  /** See `attemptAt`. */
  readonly attempt: number | null;
  /** Whether it was lost only by running out of days. */
  readonly lapsed: boolean;
}

export interface KindRules<G extends Game> {
  // From board to board.
  readonly earlierBoards: (game: G) => readonly EarlierBoard[];
  /** Gives the same game if the action does not apply. */
  readonly act: (game: G, action: KindAction) => G;
  /** Whether nothing more can come of it. Only then does it leave its save slot for the history. */
  readonly isOver: (game: G) => boolean;
  readonly givenUp: (game: G) => G;
  /** Whether its time to be played has passed. */
  readonly hasExpired: (game: G, today: number) => boolean;

  // On the board.
  /** Whether this guess is a wrong answer, which is counted and not played. */
  readonly turnsDown: (game: G, guess: Code) => boolean;
  /** What follows by itself from the guess that has just been played. */
  readonly afterGuess: (game: G) => G;
  /** Whether a guess that repeats a row waits for a second press. */
  readonly holdsBackRepeats: boolean;
  /** Why the coach may not give a hint, or any other aid. Null if it may. */
  readonly helpRefusal: (help: 'hint' | 'aid') => Refusal | null;
  readonly teachingOf: (game: G) => Teaching | undefined;

  // Dealing and saving.
  /** Whether a game dealt at random is what was asked for. If not, another is dealt. */
  readonly isAsAsked: (game: G) => boolean;
  /** What would give another game like it, besides its mode and rules. */
  readonly choicesOf: (game: G) => Partial<Setup>;
  /** Null if no game code gives this game. */
  readonly fixedGameOf: (game: G) => FixedGame | null;
  /** Null if no other game can hide the same code. */
  readonly fingerprintOf: (game: G) => Fingerprint | null;
  /** Whether a person set its code or entered its game code, and so would miss it even before a guess. */
  readonly hasPlayersCode: (game: G) => boolean;
  /** Where it waits while unfinished, the first if that is free. */
  readonly ownSlots: (game: G) => readonly [SaveSlot, ...SaveSlot[]];
  /** Whether each move must be on the disk before it shows. */
  readonly savesEachMove: boolean;
  /** For a game read from a file: whether its own parts could have come about. */
  readonly isSound: (game: G) => boolean;

  /** For a restore, which compares two copies of one game: false if `later` cannot have come from playing `earlier` on. */
  readonly couldBecome: (earlier: G, later: G) => boolean;

  // What counts.
  /** Whether it is recorded as given up when another game replaces it. */
  readonly countsIfDropped: boolean;
  /** Whether its result gives the player's skill. */
  readonly isRated: boolean;
  /** Where only the first attempt counts, what this is an attempt at: for a daily, its day. Otherwise null. */
  readonly attemptAt: (game: G) => number | null;
  readonly endingOf: (game: G) => Ending;
  readonly detailsOf: (game: G) => Details;
  /** Given all the finished games, makes the test of whether one of this kind is in the statistics today. */
  readonly counts: (all: readonly Outcome[], today: number) => (outcome: Outcome) => boolean;
  /** What its mode's streaks are counted over, oldest first: true goes on with one, and false ends it. */
  readonly streakSteps: (counted: readonly Outcome[], today: number) => boolean[];
}

function endingOnBoard({ board }: Game): Ending {
  const result = isGivenUp(board) ? 'given-up' : statusOf(board) === 'won' ? 'won' : 'lost';
  return { result, guesses: guessCount(board) };
}

/** The rules of a kind start from these. */
export const plainRules = <G extends Game>(): KindRules<G> => ({
  earlierBoards: () => [],
  act: (game) => game,
  isOver: ({ board }) => !isPlaying(board),
  givenUp: (game) => ({ ...game, board: resigned(game.board) }),
  hasExpired: () => false,
  turnsDown: () => false,
  afterGuess: (game) => game,
  holdsBackRepeats: false,
  helpRefusal: () => null,
  teachingOf: () => undefined,
  isAsAsked: () => true,
  choicesOf: () => ({}),
  fixedGameOf: ({ board }) => fixedSecretOf(board),
  fingerprintOf: ({ board }) => fingerprintOfBoard(board),
  hasPlayersCode: ({ board: { codemaker }, practice }) =>
    codemaker.kind === 'secret' && codemaker.seed === undefined && !practice,
  ownSlots: ({ mode }) => [mode],
  savesEachMove: false,
  isSound: () => true,

  couldBecome: () => true,
  countsIfDropped: true,
  isRated: true,
  attemptAt: () => null,
  endingOf: endingOnBoard,
  detailsOf: () => ({}),
  counts: () => () => true,
  streakSteps: (counted) => counted.map(({ result }) => result === 'won'),
});

/** For a kind that has no game code, and gives no skill at its end. */
export const UNRATED = { fixedGameOf: () => null, hasPlayersCode: () => false, isRated: false };

/** The earlier boards, once the one that has just ended has joined them. */
export const withLastBoard = ({
  earlier,
  board,
}: Game & { earlier: readonly EarlierBoard[] }): EarlierBoard[] => [
  ...earlier,
  { cost: costOf(board), board },
];
