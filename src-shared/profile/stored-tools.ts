// What a run's tools did on a board. Files keep it beside the moves, which are only guesses.
import * as v from 'valibot';
import { guessCount, isPlaying, toolMovesOf, type Board } from '../engine/board';
import { digitOf, symbolOf } from '../engine/code';
import type { Reading } from '../engine/fitting';
import { triesAt } from '../heist/kit';
import { TOOL_IDS } from '../run-ids';
import { caseless, whole, word } from './lenient';
import { MOST_MOVES } from './stored-board';

const ReadingText = v.pipe(
  v.string(),
  v.toLowerCase(),
  v.regex(/^(slot \d (is|has|lacks)|symbol \d has) \d$/),
);

export const ToolsUsed = v.optional(
  v.pipe(
    v.array(
      caseless({
        tool: word(TOOL_IDS),
        /** The guesses that came before it. */
        after: v.optional(whole(0, MOST_MOVES)),
        found: v.optional(v.array(ReadingText)),
      }),
    ),
    v.maxLength(2 * MOST_MOVES),
  ),
);
export type ToolsUsed = v.InferOutput<typeof ToolsUsed>;

function readingToText(reading: Reading): string {
  if (reading.kind === 'count') return `symbol ${digitOf(reading.symbol)} has ${reading.found}`;
  const slot = `slot ${reading.slot + 1}`;
  return reading.kind === 'peek'
    ? `${slot} is ${digitOf(reading.found)}`
    : `${slot} ${reading.found ? 'has' : 'lacks'} ${digitOf(reading.symbol)}`;
}

function readingFromText(text: string): Reading {
  const [subject, first, verb, second] = text.split(' ');
  const [target, value] = [Number(first), Number(second)];
  if (subject === 'symbol') return { kind: 'count', symbol: symbolOf(target), found: value };
  return verb === 'is'
    ? { kind: 'peek', slot: target - 1, found: symbolOf(value) }
    : { kind: 'check', slot: target - 1, symbol: symbolOf(value), found: Number(verb === 'has') };
}

export function encodeToolsUsed(board: Board): ToolsUsed {
  const used = toolMovesOf(board).map(({ tool, afterGuesses, readings }) => ({
    tool,
    after: afterGuesses,
    found: readings.length > 0 ? readings.map(readingToText) : undefined,
  }));
  return used.length > 0 ? used : undefined;
}

/**
 * `pool` is what the safe was begun with. Where it is not known when a tool was used, it is placed as late as it can
 * have been. One that followed a guess which has been lost goes with it.
 */
export function withToolsUsed(plain: Board, pool: number, used: ToolsUsed = []): Board {
  const latest = plain.moves.length - Number(!isPlaying({ ...plain, tries: pool }));
  const moves = used
    .filter(({ after = 0 }) => after <= guessCount(plain))
    .reduceRight(
      (later, { tool, after = latest, found = [] }) =>
        later.toSpliced(after, 0, { kind: 'tool', tool, readings: found.map(readingFromText) }),
      plain.moves,
    );
  return { ...plain, moves, tries: triesAt(pool, { ...plain, moves }) };
}
