// The shape of the course's data. Rows are written "1122 2,0", or as their lock shows them.
// Its words are in each language's `tapes/`, under the `id` and `key`s here.
import { CLASSIC_RULES, type Rules } from '../engine/rules';
import type { LockId } from '../lock-ids';
import type { TechniqueId } from '../reasoning/technique';

export const TASKS = [
  // Break a secret, with each row's marks read out.
  'learn',
  // Strike from the notes all that the rows rule out.
  'strike',
  // Give the one code that fits.
  'find',
  // Make a guess whose marks must leave one code, and then give that.
  'ask',
  // Beat the Devious codemaker in so many guesses.
  'par',
] as const;
export type Task = (typeof TASKS)[number];

export type TapeId =
  'marks' | 'counting' | 'placing' | 'comparing' | 'supposing' | 'asking' | 'locks';

interface AnyLevel {
  readonly key: string;
  readonly rules: Rules;
  readonly rows: readonly string[];
  /** The technique that it is about, which its hints lead with. */
  readonly lesson?: TechniqueId;
}

/** `leads` are the guesses that the player is asked to make, in order. The last is the secret. */
type Guided = { readonly secret: string; readonly leads: readonly string[] };
/** With `listsCodes` the codes that fit are shown, so that only the question is left to find. */
type Listing = { readonly listsCodes?: boolean };
type Par = { readonly par: number };
type Extras = Pick<AnyLevel, 'lesson'>;

export type LevelData = AnyLevel &
  (
    | ({ readonly task: 'learn' } & Guided)
    | { readonly task: 'strike' | 'find' }
    | ({ readonly task: 'ask' } & Listing)
    | ({ readonly task: 'par' } & Par)
  );

/** One page of a worked example. */
export interface ExampleStep {
  readonly key: string;
  /** The rows that it is about, counted from 1. The board shows none after the last one yet cited. */
  readonly rows: readonly number[];
  /** What it adds to the notes: `3` strikes a symbol, `3/2` strikes it from slot 2, and `3@2` places it there. */
  readonly notes?: string;
  /** A guess, to be shown with the piles that it would make. */
  readonly piles?: string;
}

export interface Tape {
  readonly id: TapeId;
  /** The reasoner's techniques that it brings in. */
  readonly techniques: readonly TechniqueId[];
  readonly example: {
    readonly rules: Rules;
    readonly rows: readonly string[];
    readonly steps: readonly ExampleStep[];
  };
  readonly levels: readonly LevelData[];
}

export interface LevelWords {
  readonly name: string;
  /** A push in the right direction, which is free. */
  readonly tip?: string;
}

/** What a language has for a tape, as `withSigns` reads it. */
export interface TapeWords {
  readonly name: string;
  /** One line. */
  readonly idea: string;
  readonly example: Readonly<Record<string, string>>;
  readonly levels: Readonly<Record<string, LevelWords>>;
}

export const board = (pegs: number, symbols: number, ...locks: LockId[]): Rules => ({
  ...CLASSIC_RULES,
  pegs,
  symbols,
  locks,
});

export function step(key: string, rows: readonly number[], notes?: string): ExampleStep {
  return { key, rows, notes };
}

export function strike(key: string, rules: Rules, rows: string[], extras?: Extras): LevelData {
  return { task: 'strike', key, rules, rows, ...extras };
}

export function find(key: string, rules: Rules, rows: string[], extras?: Extras): LevelData {
  return { task: 'find', key, rules, rows, ...extras };
}

export function ask(
  key: string,
  rules: Rules,
  rows: string[],
  extras?: Extras & Listing,
): LevelData {
  return { task: 'ask', key, rules, rows, ...extras };
}

export function beat(key: string, rules: Rules, rows: string[], extras: Extras & Par): LevelData {
  return { task: 'par', key, rules, rows, ...extras };
}
