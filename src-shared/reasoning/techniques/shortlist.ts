// A supposition after which the notes and one row leave so few codes that each can be tried.
import type { Code } from '../../engine/code';
import { contradictedRow } from '../../engine/fitting';
import { codeText } from '../../signs';
import { listed } from '../../words';
import type { Clue } from '../clue';
import { isTrueOf, opposite, type Fact, type Facts } from '../facts';
import { factWords, rowList, rowName, supposingNudge, supposition } from '../phrases';
import type { Finding, Technique } from '../technique';
import { codesAllowed } from './allowed-codes';

const LONGEST_LIST = 6;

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
    const ruling = `${list.length > 1 ? 'none of them would' : 'it would not'} give ${rowList(against.map(({ index }) => index))} ${against.length > 1 ? 'their' : 'its'} marks`;
    const outcome =
      list.length > 0
        ? `only ${listed(list.map(codeText), 'or')} would fit the notes and ${rowName(source)}, and ${ruling}`
        : `no way of filling the slots would give ${rowName(source)} its marks`;
    return `If ${supposition(known, opposite(fact))}, ${outcome}. So ${factWords(known, [fact])}.`;
  }
  const cited = clues.filter(
    (clue) => clue === source || (list.length > 0 && against.includes(clue)),
  );
  const nudge = supposingNudge(known, fact);
  return { clues: cited, facts: [fact], nudge, effort: list.length, words };
}

export const SHORTLIST: Technique = {
  id: 'shortlist',
  difficulty: 'suppose',
  find(known, clues, wanted) {
    return clues
      .flatMap((source) => {
        const allowed = codesAllowed(known, source);
        if (!allowed) return [];
        return wanted.map((fact) => ({
          source,
          fact,
          list: allowed.filter((code) => !isTrueOf(code, fact)),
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
