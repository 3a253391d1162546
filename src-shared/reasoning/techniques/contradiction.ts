// Finds where supposed facts contradict a row or each other.
import { sum } from '../../numbers';
import { EXACT, NEAR, symbolText } from '../../signs';
import {
  copiesOf,
  possibleEarners,
  possiblePlaces,
  repeated,
  sureEarners,
  surePlaces,
  type Clue,
} from '../clue';
import { isPlaced, leastOf, mostOf, openSlots, placedSlots, symbolsIn, type Facts } from '../facts';
import {
  bagWords,
  counted,
  earnerWords,
  keptApart,
  numberWord,
  rowName,
  rowsOwn,
  slotList,
  symbolList,
  untriedWords,
} from '../phrases';

export interface Contradiction {
  readonly clues: readonly Clue[];
  /** What would follow: "1 and 4 would earn two marks in row 2, not one". */
  readonly words: () => string;
}

type Words = Contradiction['words'];

/** The fewest near marks that a symbol can have earned: copies that are in the code, but cannot be exact. */
function sureNear(facts: Facts, clue: Clue, symbol: number): number {
  const exact = openSlots(facts, symbol).filter((slot) => clue.guess[slot] === symbol).length;
  const elsewhere = placedSlots(facts, symbol).filter((slot) => clue.guess[slot] !== symbol).length;
  return Math.min(
    copiesOf(clue, symbol) - exact,
    Math.max(elsewhere, leastOf(facts, symbol) - exact),
  );
}

/** The fewest exact marks that a symbol can have earned: copies with nowhere to go but where the row has it. */
function sureExact(facts: Facts, clue: Clue, symbol: number): number {
  const isTried = (slot: number): boolean => clue.guess[slot] === symbol;
  const elsewhere = openSlots(facts, symbol).filter((slot) => !isTried(slot)).length;
  return Math.max(
    placedSlots(facts, symbol).filter(isTried).length,
    leastOf(facts, symbol) - elsewhere,
  );
}

/** "3 would need slot 1 or 4", for each symbol that must be exact though it is not yet placed. */
function corneredWords(facts: Facts, clue: Clue): string {
  const needs = clue.symbols.flatMap((symbol) => {
    const tried = openSlots(facts, symbol).filter((slot) => clue.guess[slot] === symbol);
    const unplaced = tried.filter((slot) => !isPlaced(facts, symbol, slot));
    const count = sureExact(facts, clue, symbol) - (tried.length - unplaced.length);
    if (count <= 0) return [];
    const some = count > 1 && count < unplaced.length ? `${numberWord(count)} of ` : '';
    return `${symbolText(symbol)} would need ${some}${slotList(unplaced, count === 1 ? 'or' : 'and')}`;
  });
  return keptApart(needs);
}

/** "1 and 4", but "one 1 and one 4" where the row has more than one of either. */
const partOfRow = (clue: Clue, symbols: readonly number[]): string =>
  symbols.some((symbol) => copiesOf(clue, symbol) > 1) ? bagWords(symbols) : symbolList(symbols);

const notSoMany = (count: number): string =>
  count === 0 ? 'which has none' : `not ${numberWord(count)}`;

function contradictionInRow(facts: Facts, clue: Clue): Words | null {
  const { marks, exact, near } = clue;
  const tooMany =
    (earners: readonly number[], noun: string, earned: number): Words =>
    () =>
      `${earnerWords(earners)} would earn ${counted(earners.length, noun)} in ${rowName(clue)}, ${notSoMany(earned)}`;
  const tooFew =
    (possible: readonly number[], noun: string, earned: number): Words =>
    () =>
      possible.length === 0
        ? `nothing could earn ${rowsOwn(clue, earned, noun)}`
        : `only ${partOfRow(clue, possible)} would be left to earn ${rowsOwn(clue, earned, noun)}`;

  const placed = surePlaces(facts, clue).map(({ symbol }) => symbol);
  if (placed.length > exact) return tooMany(placed, EXACT, exact);
  const sure = sureEarners(facts, clue);
  if (sure.length > marks) return tooMany(sure, 'mark', marks);
  const placeable = possiblePlaces(facts, clue).map(({ symbol }) => symbol);
  if (placeable.length < exact) return tooFew(placeable, EXACT, exact);
  const possible = possibleEarners(facts, clue);
  if (possible.length < marks) return tooFew(possible, 'mark', marks);
  const cornered = repeated(sure.length > exact ? clue.symbols : [], (symbol) =>
    sureExact(facts, clue, symbol),
  );
  if (cornered.length > exact)
    return () => `${corneredWords(facts, clue)}, so ${tooMany(cornered, EXACT, exact)()}`;
  const misplaced = repeated(sure.length > near ? clue.symbols : [], (symbol) =>
    sureNear(facts, clue, symbol),
  );
  if (misplaced.length > near) return tooMany(misplaced, NEAR, near);

  const untried = repeated(
    symbolsIn(facts),
    (symbol) => leastOf(facts, symbol) - copiesOf(clue, symbol),
  );
  const room = clue.guess.length - untried.length;
  if (room >= marks) return null;
  const triedOf = (symbol: number): number => copiesOf(clue, symbol);
  const unfound = (): string =>
    untried.some(triedOf) ? untriedWords(untried, triedOf) : earnerWords(untried);
  return () =>
    `${unfound()}, which ${rowName(clue)} did not find, would leave ${room === 0 ? 'no room' : `only ${counted(room, 'slot')}`} for its ${marks === 1 ? 'mark' : counted(marks, 'mark')}`;
}

function contradictionInNotes(facts: Facts): Words | null {
  const empty = facts.open.indexOf(0);
  if (empty >= 0) return () => `no symbol would be left for ${slotList([empty])}`;

  const symbol = symbolsIn(facts).find((each) => leastOf(facts, each) > mostOf(facts, each));
  if (symbol) {
    const least = leastOf(facts, symbol);
    const needed = (): string => counted(least, symbolText(symbol));
    return openSlots(facts, symbol).length < least
      ? () =>
          least === 1
            ? `no slot would be left for the ${symbolText(symbol)}`
            : `too few slots would be left for ${needed()}`
      : () => `there would be ${needed()}, which is too many`;
  }
  const pegs = facts.open.length;
  if (sum(facts.least) > pegs) {
    return () =>
      `${symbolList(repeated(symbolsIn(facts), (each) => leastOf(facts, each)))} would not fit in ${counted(pegs, 'slot')}`;
  }
  return sum(facts.most) < pegs
    ? () => `too few symbols would be left to fill ${counted(pegs, 'slot')}`
    : null;
}

export function findContradiction(facts: Facts, clues: readonly Clue[]): Contradiction | null {
  const inNotes = contradictionInNotes(facts);
  if (inNotes) return { clues: [], words: inNotes };
  for (const clue of clues) {
    const words = contradictionInRow(facts, clue);
    if (words) return { clues: [clue], words };
  }
  return null;
}
