import type { Emblem } from '../emblems';
import type { Deal, FixedGame } from '../engine/deal';
import type { DuelTerms } from '../engine/duel';
import type { Codemaker, Game, Grade } from '../engine/game';
import type { Strength } from '../engine/strength';
import type { Rules, Variant } from '../engine/rules';

/** What a game is dealt from, besides its seed. A mode ignores what does not concern it. */
export interface DealOptions {
  readonly rules: Rules;
  readonly grade: Grade;
  readonly strength: Strength;
  /** A level's id. With none, it is the first. */
  readonly level?: string;
  /** With none, a duel has the usual ones. */
  readonly terms?: DuelTerms;
  /** Today's number. */
  readonly day: number;
}

/** A part of the setup that the player may change: a variant whole, or its rules one by one. */
export type SetupOption = 'variant' | 'rules' | 'grade' | 'strength';

export interface SetupEntrance {
  readonly kind: 'setup';
  readonly explanation: string;
  readonly options: readonly SetupOption[];
}

/** What choosing the mode in a menu leads to: the board, a page of the mode's own, or a page of options. */
export type Entrance =
  { readonly kind: 'board' | 'daily' | 'course' | 'run' | 'duel' } | SetupEntrance;

export type Shelf = 'home' | 'free-play' | 'versus';

/** All that sets a mode apart. No field is optional, so a new mode must answer every question. */
export interface ModeDescriptor<SaveSlot extends string = string> {
  // What the player reads.
  readonly name: string;
  /** One line of at most 30 characters, for the list of modes. */
  readonly teaser: string;
  readonly emblem: Emblem;
  /** Where it is offered: on Home itself, or on one of the pages that Home leads to. */
  readonly shelf: Shelf;
  /** What one of its games is called, where that is not just the mode's name. */
  readonly titleOf: ((game: Game) => string) | null;
  /** What the board says is to be done, and says after a loss, where the usual words would not do. */
  readonly goal: string | null;
  readonly lossWords: string | null;
  /** The text by which a result is shared, if it can be. */
  readonly shareTextOf: ((game: Game, skill?: number) => string) | null;
  /** Whether this is the originals' own game, with their titles and their ways of entry. */
  readonly isOriginal: boolean;

  // How it deals.
  readonly entrance: Entrance;
  readonly deal: (options: DealOptions, seed: string) => Deal;
  /** Whether a game dealt at random is what was asked for. Null if every one is. */
  readonly isAsAsked: ((game: Game) => boolean) | null;
  /** Whether the player may give the seed, with --game. */
  readonly takesSeed: boolean;
  /** Which game codes are played in this mode, if any. */
  readonly playsGameCode: ((fixed: FixedGame) => boolean) | null;
  /** Whether it has one game a day, with one attempt. Its streak is then of days. */
  readonly isDated: boolean;

  // How it saves. These are part of the stored formats.
  /** Where its unfinished games are kept. A dated mode takes its tables in turn, day by day. */
  readonly tables: readonly [SaveSlot, ...SaveSlot[]];
  /** The kind of codemaker that it deals. With `either`, a game that stores no secret has the adversary. */
  readonly codemaker: Codemaker['kind'] | 'either';
  /** Whether each of its games has a `puzzle`. */
  readonly hasClues: boolean;
  /** Whether each has an `exercise`. */
  readonly hasLevels: boolean;
  /** Whether each has a `run`, or a `duel`. */
  readonly contest: 'run' | 'duel' | null;

  // How it counts.
  /** Whether its games are in the statistics of all modes together. */
  readonly countsOverall: boolean;
  /** The one variant that it is played on, or null if the player chooses. */
  readonly fixedVariant: Variant | null;
  /** Whether the mean of perfect play is a fair yardstick for its games. */
  readonly comparesWithOptimum: boolean;

  // What help it allows.
  /** Why the coach may not help, or null if it may. */
  readonly helpRefusal: string | null;
  /** Whether the coach has more to offer than hints. */
  readonly hasAids: boolean;
  /** Whether a game's code is kept back until the game is over. */
  readonly hidesGameCode: boolean;
}
