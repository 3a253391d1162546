// What the number of a row's marks says about the code.
import { EXACT, symbolText } from '../../signs';
import {
  copiesOf,
  possibleEarners,
  possibleMarks,
  sureEarners,
  sureMarks,
  surePlaces,
  type Clue,
} from '../clue';
import {
  atLeast,
  atMost,
  holds,
  mostOf,
  opposite,
  symbolsIn,
  type Fact,
  type Facts,
} from '../facts';
import {
  allOf,
  amountWords,
  bagWords,
  counted,
  factWords,
  numberWord,
  rowName,
  symbolList,
} from '../phrases';
import { byRow, type Argument } from '../technique';

export const NO_MARKS = byRow(
  { id: 'no-marks', nudge: 'What does it mean to earn no marks?' },
  (_, clue) => {
    if (clue.marks > 0) return [];
    const facts = clue.symbols.map((symbol) => atMost(symbol, 0));
    const because = (): string => `${rowName(clue)} earned no marks`;
    return [{ facts, because }];
  },
);

export const ALL_THERE = byRow(
  { id: 'all-there', nudge: 'What does it mean that every symbol earned a mark?' },
  (known, clue) => {
    if (clue.marks < clue.guess.length) return [];
    return [
      {
        facts: symbolsIn(known).flatMap((symbol) => [
          atLeast(symbol, copiesOf(clue, symbol)),
          atMost(symbol, copiesOf(clue, symbol)),
        ]),
        because: () => `${allOf(clue.marks, 'symbol')} of ${rowName(clue)} earned a mark`,
        so: () =>
          `the code has ${bagWords(clue.guess.toSorted((a, b) => a - b))}, and nothing else`,
      },
    ];
  },
);

/** "Row 2 earned two marks, and with no 3 or 4,": the known limits that keep its symbols from earning more. */
function earnedDespite(known: Facts, clue: Clue, others: readonly number[]): string {
  const limits = others
    .filter((symbol) => mostOf(known, symbol) < copiesOf(clue, symbol))
    .map((symbol) => atMost(symbol, mostOf(known, symbol)));
  const despite = limits.length > 0 ? ` with ${amountWords(known, limits)} in the code,` : '';
  return `${rowName(clue)} earned ${counted(clue.marks, 'mark')}, and${despite}`;
}

/** There are just enough symbols left in the row for its marks, or only one kind. */
function onlyEarners(known: Facts, clue: Clue): Argument[] {
  const possible = possibleEarners(known, clue);
  const isOneKind = new Set(possible).size === 1;
  if (clue.marks === 0 || (possible.length !== clue.marks && !isOneKind)) return [];

  const earners = possible.slice(0, clue.marks);
  const boundsOf = (symbol: number): Fact[] => {
    const earned = earners.filter((earner) => earner === symbol).length;
    const hasUnmarkedCopy = earned < copiesOf(clue, symbol);
    return [atLeast(symbol, earned), ...(hasUnmarkedCopy ? [atMost(symbol, earned)] : [])];
  };
  const kinds = [...new Set(earners)];
  const limited = isOneKind
    ? clue.symbols.filter((symbol) => !kinds.includes(symbol))
    : clue.symbols;
  const facts = kinds.flatMap(boundsOf);
  const because = (): string =>
    `${earnedDespite(known, clue, limited)} only ${symbolList(isOneKind ? kinds : earners)} can have earned ${clue.marks === 1 ? 'it' : 'them'}`;
  return [{ facts, because }];
}

function othersFallShort(known: Facts, clue: Clue): Argument[] {
  const possible = possibleEarners(known, clue).length;
  return clue.symbols.map((symbol) => {
    const byOthers = possible - possibleMarks(known, clue, symbol);
    const others = (): number[] => clue.symbols.filter((other) => other !== symbol);
    return {
      facts: [atLeast(symbol, clue.marks - byOthers)],
      because: () =>
        `${earnedDespite(known, clue, others())} its ${symbolList(others().filter((other) => mostOf(known, other) > 0))} can explain only ${numberWord(byOthers)}`,
    };
  });
}

function tooFewMarks(known: Facts, clue: Clue): Argument[] {
  const sure = sureEarners(known, clue);
  return clue.symbols.flatMap((symbol) => {
    const others = sure.filter((earner) => earner !== symbol);
    const left = clue.marks - others.length;
    if (left >= copiesOf(clue, symbol)) return [];
    const marksLeft = (): string =>
      others.length > 0
        ? `has only ${counted(left, 'mark')} beyond what the known ${symbolList(others)} earned`
        : `earned only ${counted(left, 'mark')}`;
    return {
      facts: [atMost(symbol, left)],
      because: () =>
        `${rowName(clue)} tried ${counted(copiesOf(clue, symbol), symbolText(symbol))}, but ${marksLeft()}`,
    };
  });
}

export const COUNTING = byRow(
  { id: 'counting', nudge: 'Which of its symbols can have earned the marks?' },
  (known, clue) => {
    const only = onlyEarners(known, clue);
    return only.length > 0 ? only : [...othersFallShort(known, clue), ...tooFewMarks(known, clue)];
  },
);

/** When what is known explains a row's marks, the rest of the row earned nothing. */
function symbolsUseUpMarks(known: Facts, clue: Clue): Argument[] {
  const earners = sureEarners(known, clue);
  if (earners.length !== clue.marks || clue.marks === 0) return [];
  const facts = clue.symbols
    .filter((symbol) => sureMarks(known, clue, symbol) < copiesOf(clue, symbol))
    .map((symbol) => atMost(symbol, sureMarks(known, clue, symbol)));
  const because = (): string =>
    `the code is known to have at least ${bagWords(earners)}, which explains ${allOf(clue.marks, 'mark')} of ${rowName(clue)}`;
  return [{ facts, because }];
}

function placesUseUpMarks(known: Facts, clue: Clue): Argument[] {
  const sure = surePlaces(known, clue);
  if (sure.length !== clue.exact || clue.exact === 0) return [];
  const facts = clue.places.filter((place) => !holds(known, place)).map(opposite);
  const because = (): string =>
    `${factWords(known, sure)}, which explains ${allOf(clue.exact, EXACT)} of ${rowName(clue)}`;
  return [{ facts, because }];
}

export const MARKS_USED_UP = byRow(
  { id: 'marks-used-up', nudge: 'Which of its marks do your notes explain already?' },
  (known, clue) => [...symbolsUseUpMarks(known, clue), ...placesUseUpMarks(known, clue)],
);
