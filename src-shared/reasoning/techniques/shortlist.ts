// A supposition after which the notes and one row leave so few codes that each can be tried.
import { type Code } from '../../engine/code';
import { isAtOddsOverWin, wrongRows } from '../../engine/fitting';
import { groupedBy } from '../../lists';
import { hasExact, type AnyClue } from '../clue';
import {
  countsAmong,
  factsBetween,
  gridOf,
  isTrueOf,
  opposite,
  symbolsIn,
  withFacts,
  type Fact,
  type Facts,
} from '../facts';
import type { Finding, Premise, Technique } from '../technique';
import { codesAllowed } from './allowed-codes';
import { strikesOf } from './premises';

const LONGEST_LIST = 6;

/** If the fact were false, these would be all the codes that the notes and the source allow. */
interface Shortlist {
  readonly source: AnyClue;
  readonly fact: Fact;
  readonly codes: readonly Code[];
}

/** The known counts without which the list would be longer. */
function countsBehind({ source, fact, codes }: Shortlist, known: Facts): Fact[] {
  const grid = gridOf(known);
  let needed = countsAmong(factsBetween(grid, known));
  for (const count of needed) {
    const others = needed.filter((each) => each !== count);
    const allowed = codesAllowed(withFacts(grid, [...others, opposite(fact)]), source);
    if (allowed?.length === codes.length) needed = others;
  }
  return needed;
}

/** The indices of the rows that rule a code out: one that is sure, or two that may each be false. Empty if none do. */
function rowsRulingOut(code: Code, clues: readonly AnyClue[]): number[] {
  const sure = clues.find(
    (clue) => isAtOddsOverWin(clue, code) || wrongRows([clue], code).length > 0,
  );
  if (sure) return [sure.index];
  const [one, other] = clues.filter(({ claim }) => claim && wrongRows([claim], code).length > 0);
  return one && other ? [one.index, other.index] : [];
}

function rejection(
  rows: readonly number[],
  codes: readonly Code[],
  clues: readonly AnyClue[],
): Premise {
  const [row = 0, other] = rows;
  if (other !== undefined) return { say: 'codes-make-two-false', rows, mark: 'any', codes };
  return clues[row] && hasExact(clues[row])
    ? { say: 'codes-do-not-fit', row, mark: 'any', codes }
    : { say: 'did-not-win', row };
}

function findingOf(shortlist: Shortlist, known: Facts, clues: readonly AnyClue[]): Finding {
  const { source, fact, codes } = shortlist;
  const againstAll = clues
    .filter(hasExact)
    .find((clue) => codes.every((code) => wrongRows([clue], code).length > 0));
  const rowsAgainst = (code: Code): number[] =>
    againstAll ? [againstAll.index] : rowsRulingOut(code, clues);
  const against = groupedBy(codes, (code) => rowsAgainst(code).join()).map(([, alike]) => alike);
  const counts = countsBehind(shortlist, known);
  const premises: Premise[] = [
    ...counts,
    codes.length > 0
      ? { say: 'only-codes', row: source.index, codes }
      : { say: 'no-code-fits', row: source.index, mark: 'any' },
    ...against.map((alike): Premise =>
      againstAll && codes.length > 1
        ? { say: 'none-of-them-fits', row: againstAll.index, mark: 'any' }
        : rejection(rowsAgainst(alike[0] ?? []), alike, clues),
    ),
  ];
  const needs = [...counts, ...symbolsIn(known).flatMap((symbol) => strikesOf(known, symbol))];
  return {
    technique: SHORTLIST,
    clues: clues.filter(
      (clue) => clue === source || codes.flatMap(rowsAgainst).includes(clue.index),
    ),
    facts: [fact],
    because: () => premises,
    supposition: { supposed: opposite(fact), uses: [], needs },
  };
}

export const SHORTLIST: Technique = {
  id: 'shortlist',
  difficulty: 'suppose',
  find(known, clues, wanted) {
    const lists = clues
      .filter(hasExact)
      .flatMap((source) => {
        const allowed = codesAllowed(known, source);
        if (!allowed) return [];
        return wanted.map((fact): Shortlist => ({
          source,
          fact,
          codes: allowed.filter((code) => !isTrueOf(code, fact)),
        }));
      })
      .filter(
        ({ codes }) =>
          codes.length <= LONGEST_LIST &&
          codes.every((code) => rowsRulingOut(code, clues).length > 0),
      );
    // An empty list has to be taken on trust, so it is the last resort.
    const rankOf = ({ codes }: Shortlist): number => codes.length || LONGEST_LIST + 1;
    const best = Math.min(...lists.map(rankOf));
    return lists
      .filter((list) => rankOf(list) === best)
      .map((list) => findingOf(list, known, clues));
  },
};
