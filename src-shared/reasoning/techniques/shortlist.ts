// A supposition after which the notes and one row leave so few codes that each can be tried.
import type { Code } from '../../engine/code';
import { contradictedRow } from '../../engine/score';
import { codeText } from '../../signs';
import type { Clue } from '../clue';
import {
  atLeast,
  atMost,
  isOpen,
  isTrueOf,
  leastOf,
  mostOf,
  opposite,
  slotsIn,
  symbolsIn,
  type Fact,
  type Facts,
} from '../facts';
import { factWords, listed, rowList, rowName, supposition } from '../phrases';
import type { Finding, Technique } from '../technique';

const LONGEST_LIST = 6;
/** Where the notes allow more codes than this, no person could be sure that a list is complete. */
const MOST_TO_SIFT = 10_000;

function codesAllowed(known: Facts): Code[] {
  const choices = slotsIn(known).map((slot) =>
    symbolsIn(known).filter((symbol) => isOpen(known, symbol, slot)),
  );
  if (choices.reduce((count, { length }) => count * length, 1) > MOST_TO_SIFT) return [];
  const bounds = symbolsIn(known).flatMap((symbol) => [
    atLeast(symbol, leastOf(known, symbol)),
    atMost(symbol, mostOf(known, symbol)),
  ]);
  return choices
    .reduce<Code[]>(
      (starts, symbols) => starts.flatMap((start) => symbols.map((symbol) => [...start, symbol])),
      [[]],
    )
    .filter((code) => bounds.every((bound) => isTrueOf(code, bound)));
}

function refutation(
  known: Facts,
  clues: readonly Clue[],
  source: Clue,
  fact: Fact,
  list: readonly Code[],
): Finding {
  const rulesOut = (clue: Clue, code: Code): boolean => contradictedRow([clue], code) >= 0;
  const againstAll = clues.find((clue) => list.every((code) => rulesOut(clue, code)));
  const against = againstAll
    ? [againstAll]
    : clues.filter((_, index) => list.some((code) => contradictedRow(clues, code) === index));
  function words(): string {
    const ruling = `${rowList(against.map(({ index }) => index))} ${against.length > 1 ? 'rule' : 'rules'} ${list.length > 1 ? 'them' : 'it'} out`;
    const outcome =
      list.length > 0
        ? `only ${listed(list.map(codeText), 'or')} would fit the notes and ${rowName(source)}, and ${ruling}`
        : `no way of filling the slots would give ${rowName(source)} its marks`;
    return `If ${supposition(known, opposite(fact))}, ${outcome}. So ${factWords(known, [fact])}.`;
  }
  const cited = clues.filter(
    (clue) => clue === source || (list.length > 0 && against.includes(clue)),
  );
  return { clues: cited, facts: [fact], words };
}

export const SHORTLIST: Technique = {
  name: 'Shortlist',
  nudge: 'Suppose one thing. Which few codes would be left?',
  level: 'suppose',
  find(known, clues, wanted) {
    const allowed = codesAllowed(known);
    if (allowed.length === 0) return [];
    return clues
      .flatMap((source) => {
        const fitting = allowed.filter((code) => contradictedRow([source], code) < 0);
        return wanted.map((fact) => ({
          source,
          fact,
          list: fitting.filter((code) => !isTrueOf(code, fact)),
        }));
      })
      .filter(
        ({ list }) =>
          list.length <= LONGEST_LIST && list.every((code) => contradictedRow(clues, code) >= 0),
      )
      .sort((a, b) => a.list.length - b.list.length)
      .map(({ source, fact, list }) => refutation(known, clues, source, fact, list));
  },
};
