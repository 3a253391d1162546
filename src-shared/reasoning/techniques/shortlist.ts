// A supposition after which the notes and one row leave so few codes that each can be tried.
import type { Code } from '../../engine/code';
import { contradictedRow } from '../../engine/fitting';
import { groupedBy } from '../../lists';
import type { Clue } from '../clue';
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
  readonly source: Clue;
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

function findingOf(shortlist: Shortlist, known: Facts, clues: readonly Clue[]): Finding {
  const { source, fact, codes } = shortlist;
  const againstAll = clues.find((clue) =>
    codes.every((code) => contradictedRow([clue], code) >= 0),
  );
  const against = groupedBy(codes, (code) => againstAll?.index ?? contradictedRow(clues, code));
  const counts = countsBehind(shortlist, known);
  const premises: Premise[] = [
    ...counts,
    codes.length > 0
      ? { say: 'only-codes', row: source.index, codes }
      : { say: 'no-code-fits', row: source.index, mark: 'any' },
    ...against.map(([row, ruledOut]): Premise =>
      againstAll && codes.length > 1
        ? { say: 'none-of-them-fits', row, mark: 'any' }
        : { say: 'codes-do-not-fit', row, mark: 'any', codes: ruledOut },
    ),
  ];
  const needs = [...counts, ...symbolsIn(known).flatMap((symbol) => strikesOf(known, symbol))];
  return {
    technique: SHORTLIST,
    clues: clues.filter((clue) => clue === source || against.some(([row]) => row === clue.index)),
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
          codes.length <= LONGEST_LIST && codes.every((code) => contradictedRow(clues, code) >= 0),
      );
    // An empty list has to be taken on trust, so it is the last resort.
    const rankOf = ({ codes }: Shortlist): number => codes.length || LONGEST_LIST + 1;
    const best = Math.min(...lists.map(rankOf));
    return lists
      .filter((list) => rankOf(list) === best)
      .map((list) => findingOf(list, known, clues));
  },
};
