// Proving a fact by supposing the opposite, and seeing a row break.
import { range } from '../../numbers';
import type { Clue } from '../clue';
import { changesGrid, opposite, withFacts, type Fact, type Facts, type SlotFact } from '../facts';
import {
  amountWords,
  countsAmong,
  factWords,
  listed,
  ofKind,
  rowList,
  slotList,
  slotsBySymbol,
  supposition,
} from '../phrases';
import type { Finding, Technique } from '../technique';
import { chainToBreach, type Link, type Reach } from './chain';
import { WITH_ONE_ROW, WITH_TWO_ROWS } from './direct';

/** In characters. The tube has no room for a longer reason, nor a reader the patience. */
export const LONGEST_REASON = 200;

function effectWords(known: Facts, facts: readonly Fact[]): string {
  const counts = countsAmong(facts);
  const places = (kind: SlotFact['kind'], joint: string): string =>
    listed(
      slotsBySymbol(ofKind(facts, kind)).map(
        ([symbol, slots]) => `${symbol} ${joint} ${slotList(slots)}`,
      ),
    );
  const [put, struck] = [places('in', 'in'), places('not-in', 'from')];
  return listed([
    ...(counts.length > 0 ? [`mean ${amountWords(known, counts)}`] : []),
    ...(put ? [`put ${put}`] : []),
    ...(struck ? [`strike ${struck}`] : []),
  ]);
}

/** A clause for each run of links that rest on the same rows. */
function linkClauses(supposed: Facts, links: readonly Link[]): string[] {
  const runs: { source: string; facts: Fact[] }[] = [];
  for (const { clues, fact } of links) {
    const source = clues.length > 0 ? rowList(clues.map(({ index }) => index)) : 'that';
    const last = runs.at(-1);
    if (last?.source === source) last.facts.push(fact);
    else runs.push({ source, facts: [fact] });
  }
  return runs.map(({ source, facts }) => `${source} would ${effectWords(supposed, facts)}`);
}

function refutation(
  known: Facts,
  clues: readonly Clue[],
  fact: Fact,
  reach: Reach,
  rounds: number,
): Finding[] {
  const supposed = withFacts(known, [opposite(fact)]);
  const chain = chainToBreach(supposed, clues, reach, rounds);
  if (!chain) return [];

  const { links, breach } = chain;
  const clauses = [
    ...linkClauses(supposed, links),
    `${links.length > 0 ? 'and then ' : ''}${breach.words()}`,
  ];
  const words = `If ${supposition(known, opposite(fact))}, ${clauses.join(', ')}. So ${factWords(known, [fact])}.`;
  const cited = clues.filter((clue) =>
    [...links, breach].some((part) => part.clues.includes(clue)),
  );
  return words.length <= LONGEST_REASON
    ? [{ clues: cited, facts: [fact], words: () => words }]
    : [];
}

/** The shortest refutations there are, those that change the notes' grid before those of mere counts. */
function refutations(
  known: Facts,
  sources: readonly (readonly Clue[])[],
  wanted: readonly Fact[],
  reach: Reach,
): Finding[] {
  for (const facts of [wanted.filter(changesGrid), wanted.filter((fact) => !changesGrid(fact))]) {
    for (const rounds of range(reach.mostLinks + 1)) {
      const found = facts.flatMap((fact) =>
        sources.flatMap((clues) => refutation(known, clues, fact, reach, rounds)),
      );
      if (found.length > 0) return found.sort((a, b) => a.words().length - b.words().length);
    }
  }
  return [];
}

export const WHAT_IF: Technique = {
  name: 'What if',
  nudge: 'Put a symbol in a slot, in your mind. Could the marks be right?',
  level: 'one-row',
  find: (known, clues, wanted) =>
    refutations(
      known,
      clues.map((clue) => [clue]),
      wanted,
      { techniques: WITH_ONE_ROW, mostLinks: 2 },
    ),
};

export const SUPPOSE: Technique = {
  name: 'Suppose',
  nudge: 'Suppose one thing, and follow it through. Does a row break?',
  level: 'suppose',
  find: (known, clues, wanted) =>
    refutations(known, [clues], wanted, {
      techniques: [...WITH_ONE_ROW, ...WITH_TWO_ROWS],
      mostLinks: 5,
    }),
};
