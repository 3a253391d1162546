import type { CodeSpace } from '../engine/code';
import { asFirstSeen, fittingCodes, type Reading } from '../engine/fitting';
import type { Locked } from '../engine/locks';
import type { Row } from '../engine/score';
import { spaceOf, type Space, type Values } from '../engine/space';
import { range } from '../numbers';
import {
  atLeast,
  atMost,
  factsBetween,
  isIn,
  isSlotFact,
  notIn,
  type Fact,
  type Facts,
  type SlotFact,
} from './facts';

/** All that is true of every one of these codes. There must be at least one. */
export function factsOfCodes(space: Space, secrets: Values): Facts {
  const { pegs, symbols, head, tail, bag } = space;
  // There may be a million codes, but they are made of a few thousand halves and bags.
  const hasHead = new Uint8Array(space.heads.count);
  const hasTail = new Uint8Array(space.tails.count);
  const hasBag = new Uint8Array(space.bagCounts.length);
  for (let index = 0; index < secrets.length; index++) {
    const secret = secrets[index] ?? 0;
    hasHead[head[secret] ?? 0] = hasTail[tail[secret] ?? 0] = hasBag[bag[secret] ?? 0] = 1;
  }

  const headSlots = pegs >> 1;
  const openIn = (halves: Uint8Array, slotsAfter: number): number =>
    halves.reduce(
      (bits, isThere, half) =>
        bits | (isThere << (Math.floor(half / symbols ** slotsAfter) % symbols)),
      0,
    );
  const bags = space.bagCounts.filter((_, index) => hasBag[index]);
  const counts = range(symbols).map((index) => bags.map((held) => held[index] ?? 0));
  return {
    open: range(pegs).map((slot) =>
      slot < headSlots ? openIn(hasHead, headSlots - 1 - slot) : openIn(hasTail, pegs - 1 - slot),
    ),
    least: counts.map((each) => Math.min(...each)),
    most: counts.map((each) => Math.max(...each)),
  };
}

/** All that the rows prove, found by checking every code. */
export function trueFacts(board: CodeSpace & Locked, rows: readonly Row[]): Facts {
  const space = spaceOf(board);
  const secrets = fittingCodes({ rules: board, rows });
  if (secrets.length === 0) throw new Error('No code fits these marks.');
  return factsOfCodes(space, secrets);
}

/** The strikes and certainties that would be unproved without the row at this index and those after it. */
export const restingOnRowsFrom = (
  board: CodeSpace & Locked,
  rows: readonly Row[],
  index: number,
  given?: number,
): SlotFact[] =>
  factsBetween(
    trueFacts(board, asFirstSeen(board, rows.slice(0, index), given)),
    trueFacts(board, rows),
  ).filter(isSlotFact);

export function factsOfReading(reading: Reading): Fact[] {
  if (reading.kind === 'peek') return [isIn(reading.found, reading.slot)];
  if (reading.kind === 'check')
    return [(reading.found ? isIn : notIn)(reading.symbol, reading.slot)];
  return [atLeast(reading.symbol, reading.found), atMost(reading.symbol, reading.found)];
}
