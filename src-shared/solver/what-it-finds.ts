// What a guess would find out, in words.
import { symbolsOf, type Code } from '../engine/code';
import type { Row } from '../engine/score';
import type { Space, Values } from '../engine/space';
import { isPlaced, leastOf, mostOf, slotsIn, symbolsIn, type Facts } from '../reasoning/facts';
import { slotList, symbolList } from '../reasoning/phrases';
import { factsOfCodes } from '../reasoning/truth';
import { symbolText } from '../signs';
import { withCommas } from '../words';
import type { Position } from './position';

/** What its marks would tell for sure, whichever they were. */
function settledBy(space: Space, secrets: Values, groups: readonly Values[]): string | null {
  const before = factsOfCodes(space, secrets);
  const outcomes = groups.map((group) => factsOfCodes(space, group));
  const firstSettled = (
    options: readonly number[],
    isSettled: (facts: Facts, option: number) => boolean,
  ): number | undefined =>
    options.find(
      (option) => !isSettled(before, option) && outcomes.every((facts) => isSettled(facts, option)),
    );

  const slot = firstSettled(slotsIn(before), (facts, each) =>
    symbolsIn(facts).some((symbol) => isPlaced(facts, symbol, each)),
  );
  if (slot !== undefined) return `what is in ${slotList([slot])}`;
  const symbol = firstSettled(
    symbolsIn(before),
    (facts, each) => leastOf(facts, each) > 0 || mostOf(facts, each) === 0,
  );
  return symbol === undefined ? null : `whether the code has any ${symbolText(symbol)}`;
}

export function whatItFinds(
  { space, secrets }: Position,
  rows: readonly Row[],
  guess: Code,
): string {
  const groups = space.split(space.valueOf(guess), secrets);
  const worst = Math.max(...groups.map(({ length }) => length));
  const codes = `the ${withCommas(secrets.length)} codes that fit`;
  if (worst === 1) return `Its marks will tell which of ${codes} is the one.`;

  const narrowing = `will leave at most ${withCommas(worst)} of ${codes}`;
  const settled = settledBy(space, secrets, groups);
  if (settled) return `Its marks will tell ${settled}, and ${narrowing}.`;
  const untried = symbolsOf(space).filter(
    (symbol) => guess.includes(symbol) && !rows.some((row) => row.guess.includes(symbol)),
  );
  return untried.length > 0
    ? `It tries out ${symbolList(untried)}, and ${narrowing}.`
    : `Its marks ${narrowing}.`;
}
