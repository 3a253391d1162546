// A run and a duel, as files and the bridge carry them.
import * as v from 'valibot';
import { INITIALS_LENGTH } from '../contests/initials';
import { parseRunSeed, runSeedOf } from '../contests/run-seed';
import { ROUND_COUNTS, type Duel, type DuelTerms } from '../engine/duel';
import type { Reading } from '../engine/reading';
import { rowFromText } from '../engine/row-text';
import { RULE_LIMITS } from '../engine/rules';
import { RUN_TOOLS, POOL, type Run } from '../engine/run';
import { STRENGTHS } from '../engine/strength';
import { caseless, whole, word } from './lenient';

/** With a free row, one safe can take a guess more than the pool. */
export const MOST_MOVES = POOL + 1;

/** Any that can be printed, since a file may have been edited. */
const Initials = v.pipe(
  v.string(),
  v.trim(),
  v.toUpperCase(),
  v.regex(new RegExp(`^\\P{C}{1,${INITIALS_LENGTH}}$`, 'u')),
);

export const StoredRun = caseless({
  seed: v.pipe(
    v.string(),
    v.check((text) => parseRunSeed(text).ok),
    v.transform(runSeedOf),
  ),
  guesses: v.array(whole(1, MOST_MOVES)),
  tools: v.array(word(RUN_TOOLS)),
  /** `slot 2 is 5`, or `symbol 5 has 2`. */
  reading: v.optional(
    v.pipe(v.string(), v.toLowerCase(), v.regex(/^(slot \d is|symbol \d has) \d$/)),
  ),
  closed: v.optional(v.boolean()),
  initials: v.optional(Initials),
});
type StoredRun = v.InferOutput<typeof StoredRun>;

const readingToText = (reading: Reading): string =>
  reading.kind === 'peek'
    ? `slot ${reading.slot + 1} is ${reading.found}`
    : `symbol ${reading.symbol} has ${reading.found}`;

function readingFromText(text: string): Reading {
  const [, target = 0, , found = 0] = text.split(' ').map(Number);
  return text.startsWith('slot')
    ? { kind: 'peek', slot: target - 1, found }
    : { kind: 'count', symbol: target, found };
}

/** Its clues are stored with the game's. */
export function makeStoredRun(run: Run): StoredRun {
  const { seed, guesses, tools, reading, isClosed, initials } = run;
  return {
    seed,
    guesses: [...guesses],
    tools: [...tools],
    reading: reading && readingToText(reading),
    closed: isClosed || undefined,
    initials,
  };
}

export function parseRun(stored: StoredRun, clues: readonly string[] = []): Run {
  const { seed, guesses, tools, reading, closed = false, initials } = stored;
  return {
    seed,
    guesses,
    tools: tools,
    clues: clues.map(rowFromText),
    reading: reading === undefined ? undefined : readingFromText(reading),
    isClosed: closed,
    initials,
  };
}

const TERMS = {
  initials: v.strictTuple([Initials, Initials]),
  rival: v.optional(word(STRENGTHS)),
  rounds: v.picklist(ROUND_COUNTS),
  isDealt: v.boolean(),
};

export const StoredTerms: v.GenericSchema<unknown, DuelTerms> = caseless(TERMS);

export const StoredDuel: v.GenericSchema<unknown, Duel> = caseless({
  ...TERMS,
  seed: v.pipe(v.string(), v.maxLength(64)),
  costs: v.array(whole(1, RULE_LIMITS.tries.most + 1)),
});
