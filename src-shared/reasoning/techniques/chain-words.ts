// A chain in words: a clause for each thing that would follow, which names its cause.
import { groupedBy } from '../../lists';
import { EXACT, NEAR, symbolIn } from '../../signs';
import { listed } from '../../words';
import { sureEarners, surePlaces } from '../clue';
import {
  countsAmong,
  factsBetween,
  isSlotFact,
  ofKind,
  placedSlots,
  symbolsIn,
  withFacts,
  type Fact,
  type Facts,
  type SlotFact,
} from '../facts';
import {
  amountWords,
  earnerWords,
  keptApart,
  rowList,
  rowName,
  rowsOwn,
  slotList,
  slotsBySymbol,
  supposition,
  symbolList,
} from '../phrases';
import type { Chain, Link } from './chain';
import { MARKS_USED_UP } from './counting';
import { ALL_PLACED, FILLING_UP, LAST_PLACE } from './from-notes';
import { MUST_BE_EXACT, NOTHING_NEAR } from './placing';
import { LEFTOVERS } from './totals';

/** Consecutive links that have the same cause, and so share a clause. */
interface LinkGroup extends Pick<Link, 'technique' | 'clues'> {
  readonly facts: Fact[];
}

const placeWords = (facts: readonly SlotFact[], joint: string): string =>
  keptApart(slotsBySymbol(facts).map(([symbol, slots]) => `${symbol} ${joint} ${slotList(slots)}`));

/** "2 in slot 1", or "another 2 in slot 1" where one is placed already. */
function placingWords(known: Facts, facts: readonly Fact[], joint: string): string {
  const places = groupedBy(ofKind(facts, 'in'), ({ symbol }) => symbol).map(([symbol, alike]) => {
    const isAnother = alike.length === 1 && placedSlots(known, symbol).length > 0;
    return `${isAnother ? 'another ' : ''}${placeWords(alike, joint)}`;
  });
  return keptApart(places);
}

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
    ['need', placingWords(known, facts, 'in')],
    ['keep', placeWords(ofKind(facts, 'not-in'), 'out of')],
  ];
  return listed(demands.filter(([, object]) => object).map((demand) => demand.join(' ')));
}

function groupWords(known: Facts, { technique, clues, facts }: LinkGroup): string {
  const demand = demandWords(known, facts);
  const [clue] = clues;
  if (clues.length > 1)
    return `comparing ${rowList(clues.map(({ index }) => index))} would ${demand}`;
  if (technique === LAST_PLACE) return placingWords(known, facts, 'could only go in');
  if (technique === ALL_PLACED)
    return `there would be no other ${placeWords(ofKind(facts, 'not-in'), 'for')}`;
  if (!clue)
    return `${technique === FILLING_UP ? 'filling the slots' : 'lack of room'} would ${demand}`;

  const [marks, exact] = [rowsOwn(clue, clue.marks, 'mark'), rowsOwn(clue, clue.exact, EXACT)];
  switch (technique) {
    case MARKS_USED_UP: {
      const [earners, earned] = facts.some(isSlotFact)
        ? [surePlaces(known, clue).map(({ symbol }) => symbol), exact]
        : [sureEarners(known, clue), marks];
      return `${earners.length > 1 ? earnerWords(earners) : `the ${symbolList(earners)}`} would use up ${earned}, and so ${demand}`;
    }
    case MUST_BE_EXACT:
      return `${exact} would need ${placingWords(known, facts, 'in')}`;
    case NOTHING_NEAR:
      return `${rowName(clue)}'s lack of a ${NEAR} would ${demand}`;
    case LEFTOVERS:
      return `the room left by ${marks} would ${demand}`;
    default:
      return `${marks} would ${demand}`;
  }
}

function groupsOf(links: readonly Link[]): LinkGroup[] {
  const groups: LinkGroup[] = [];
  for (const { technique, clues, fact } of links) {
    const last = groups.at(-1);
    const goesOn =
      last?.technique === technique &&
      last.clues.at(0) === clues.at(0) &&
      last.clues.at(1) === clues.at(1) &&
      (technique !== MARKS_USED_UP || last.facts.some(isSlotFact) === isSlotFact(fact));
    if (goesOn) last.facts.push(fact);
    else groups.push({ technique, clues, facts: [fact] });
  }
  return groups;
}

/** What some facts also imply: slots with one symbol left, and symbols with no slot left. */
interface SideEffects {
  readonly alone: readonly SlotFact[];
  readonly shutOut: readonly number[];
}

/** Only those that concern `symbols`. */
function sideEffects(
  before: Facts,
  facts: readonly Fact[],
  symbols: readonly number[],
): SideEffects {
  const after = withFacts(before, facts);
  const isUnsaid = (fact: Fact): boolean =>
    symbols.includes(fact.symbol) &&
    !facts.some(({ kind, symbol }) => kind === fact.kind && symbol === fact.symbol);
  const unsaid = factsBetween(before, after).filter(isUnsaid);
  const absent = countsAmong(unsaid).filter(({ count }) => count === 0);
  return { alone: ofKind(unsaid, 'in'), shutOut: absent.map(({ symbol }) => symbol) };
}

function leavingWords({ alone, shutOut }: SideEffects): string {
  const effects = [
    ...(alone.length > 0 ? [`only ${placeWords(alone, 'for')}`] : []),
    ...(shutOut.length > 0 ? [`no slot for ${symbolList(shutOut, 'or')}`] : []),
  ];
  return effects.length > 0 ? `, leaving ${listed(effects)}` : '';
}

/** From the supposition to the rest. A symbol straight after a comma would read as one more in a list. */
function leadingTo(rest: string, { alone, shutOut }: SideEffects): string {
  const effects = [
    ...slotsBySymbol(alone).map(([symbol, slots]) => `only ${symbol} would fit ${slotList(slots)}`),
    ...(shutOut.length > 0 ? [`no slot would hold ${symbolList(shutOut, 'or')}`] : []),
  ];
  if (effects.length > 0) return `, ${listed(effects)}. Then ${rest}`;
  return symbolIn(rest) ? `, then ${rest}` : `, ${rest}`;
}

/** The words from just after "If" to the contradiction, with no full stop. */
export function chainWords(start: Facts, supposed: Fact, { links, contradiction }: Chain): string {
  const groups = groupsOf(links);
  function symbolsFrom(first: number): readonly number[] {
    if (contradiction.clues.length === 0) return symbolsIn(start);
    const later = groups.slice(first);
    return [
      ...[...later, contradiction].flatMap(({ clues }) => clues.flatMap(({ symbols }) => symbols)),
      ...later.flatMap(({ facts }) => facts.map(({ symbol }) => symbol)),
    ];
  }

  let known = withFacts(start, [supposed]);
  const clauses: string[] = [];
  for (const [index, group] of groups.entries()) {
    const effects = sideEffects(known, group.facts, symbolsFrom(index + 1));
    clauses.push(groupWords(known, group) + leavingWords(effects));
    known = withFacts(known, group.facts);
  }
  const ending = `${clauses.length > 0 ? 'and then ' : ''}${contradiction.words()}`;
  const effects = sideEffects(start, [supposed], symbolsFrom(0));
  return supposition(start, supposed) + leadingTo([...clauses, ending].join('; '), effects);
}
