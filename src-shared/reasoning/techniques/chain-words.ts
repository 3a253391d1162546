// A chain in words: a clause for each thing that would follow, which names its cause.
import { EXACT, NEAR } from '../../signs';
import {
  isIn,
  isPlaced,
  isSlotFact,
  holds,
  slotsIn,
  symbolsIn,
  withFacts,
  type Fact,
  type Facts,
  type SlotFact,
} from '../facts';
import {
  amountWords,
  countsAmong,
  listed,
  ofKind,
  rowList,
  rowName,
  rowsOwn,
  slotList,
  slotsBySymbol,
  symbolList,
} from '../phrases';
import type { Chain, Link } from './chain';
import { LAST_PLACE, ALL_PLACED, FILLING_UP } from './from-notes';
import { MARKS_USED_UP } from './direct';
import { MUST_BE_EXACT, NOTHING_NEAR } from './placing';
import { LEFTOVERS } from './totals';

/** Links in a row that have one cause. */
interface Run extends Pick<Link, 'technique' | 'clues'> {
  readonly facts: Fact[];
}

const placeWords = (facts: readonly SlotFact[], joint: string): string =>
  listed(slotsBySymbol(facts).map(([symbol, slots]) => `${symbol} ${joint} ${slotList(slots)}`));

/** What follows "would": "rule out 6 and keep 5 out of slot 3". */
function demandWords(known: Facts, facts: readonly Fact[]): string {
  const counts = countsAmong(facts);
  const absent = counts.filter(({ count }) => count === 0).map(({ symbol }) => symbol);
  const demands: [verb: string, object: string][] = [
    ['rule out', symbolList(absent)],
    [
      'allow',
      amountWords(
        known,
        counts.filter(({ kind, count }) => kind === 'most' && count > 0),
      ),
    ],
    [
      'need',
      amountWords(
        known,
        counts.filter(({ kind }) => kind === 'least'),
      ),
    ],
    ['need', placeWords(ofKind(facts, 'in'), 'in')],
    ['keep', placeWords(ofKind(facts, 'not-in'), 'out of')],
  ];
  return listed(demands.filter(([, object]) => object).map((demand) => demand.join(' ')));
}

function runWords(known: Facts, { technique, clues, facts }: Run): string {
  const demand = demandWords(known, facts);
  const [clue] = clues;
  if (clues.length > 1)
    return `comparing ${rowList(clues.map(({ index }) => index))} would ${demand}`;
  if (technique === LAST_PLACE) return placeWords(ofKind(facts, 'in'), 'could only go in');
  if (technique === ALL_PLACED)
    return `there would be no other ${placeWords(ofKind(facts, 'not-in'), 'for')}`;
  if (!clue)
    return `${technique === FILLING_UP ? 'filling the slots' : 'lack of room'} would ${demand}`;

  const [marks, exact] = [rowsOwn(clue, clue.marks, 'mark'), rowsOwn(clue, clue.exact, EXACT)];
  switch (technique) {
    case MARKS_USED_UP:
      return `that would use up ${facts.some(isSlotFact) ? exact : marks}, and so ${demand}`;
    case MUST_BE_EXACT:
      return `${exact} would need ${placeWords(ofKind(facts, 'in'), 'in')}`;
    case NOTHING_NEAR:
      return `${rowName(clue)}'s lack of a ${NEAR} would ${demand}`;
    case LEFTOVERS:
      return `the room left by ${marks} would ${demand}`;
    default:
      return `${marks} would ${demand}`;
  }
}

function runsOf(links: readonly Link[]): Run[] {
  const runs: Run[] = [];
  for (const { technique, clues, fact } of links) {
    const last = runs.at(-1);
    const goesOn =
      last?.technique === technique &&
      last.clues.at(0) === clues.at(0) &&
      last.clues.at(1) === clues.at(1) &&
      last.facts.some(isSlotFact) === isSlotFact(fact);
    if (goesOn) last.facts.push(fact);
    else runs.push({ technique, clues, facts: [fact] });
  }
  return runs;
}

/** The symbols that these facts place without saying so, by striking all else in their slots. */
function leftAlone(before: Facts, facts: readonly Fact[]): SlotFact[] {
  const [after, said] = [withFacts(before, facts), withFacts(before, ofKind(facts, 'in'))];
  return symbolsIn(after)
    .flatMap((symbol) =>
      slotsIn(after)
        .filter((slot) => isPlaced(after, symbol, slot))
        .map((slot) => isIn(symbol, slot)),
    )
    .filter((place) => !holds(said, place));
}

/** What follows "If this were so,". */
export function chainWords(start: Facts, supposed: Fact, { links, breach }: Chain): string {
  const clauses: string[] = [];
  let known = start;
  function takeIn(facts: readonly Fact[]): void {
    const alone = leftAlone(known, facts);
    if (alone.length > 0) clauses.push(`that would leave only ${placeWords(alone, 'for')}`);
    known = withFacts(known, facts);
  }

  takeIn([supposed]);
  for (const run of runsOf(links)) {
    clauses.push(runWords(known, run));
    takeIn(run.facts);
  }
  return [...clauses, `${clauses.length > 0 ? 'and then ' : ''}${breach.words()}`].join('; ');
}
