// Facts as sentences, with those that belong together in one.
import { groupedBy } from '../lists';
import { ascending } from '../numbers';
import { repeated, type AnyClue } from './clue';
import { countsAmong, ofKind, type CountFact, type Fact, type SlotFact } from './facts';
import { isConclusion, type Sentence, type Stance } from './sentence';

const symbolsOfAll = (facts: readonly Fact[]): number[] =>
  ascending(facts.map(({ symbol }) => symbol));

export const slotsOfAll = (facts: readonly SlotFact[]): number[] =>
  ascending(facts.map(({ slot }) => slot));

/** One sentence for each of more symbols than this would be a drone. */
const MOST_NAMED_IN_TURN = 2;

/** The facts are all of one kind, and about the row's own symbols in their own slots. */
export function rowStatement(clue: AnyClue, facts: readonly SlotFact[], stance: Stance): Sentence {
  const about = { stance, row: clue.index, slots: slotsOfAll(facts) };
  if (facts[0]?.kind === 'in') return { say: 'row-is-right', ...about };
  return {
    say: facts.length === clue.guess.length ? 'row-is-all-wrong' : 'row-is-wrong',
    ...about,
  };
}

function placeStatements(
  facts: readonly SlotFact[],
  stance: Stance,
  clues: readonly AnyClue[],
): Sentence[] {
  const isIn = facts[0]?.kind === 'in';
  const bySymbol = groupedBy(facts, ({ symbol }) => symbol);
  const clue = clues.find(({ guess }) => facts.every(({ symbol, slot }) => guess[slot] === symbol));
  if (clue && bySymbol.length > MOST_NAMED_IN_TURN) return [rowStatement(clue, facts, stance)];
  const slots = slotsOfAll(facts);
  if (!isIn && bySymbol.length > 1 && slots.length === 1)
    return [{ say: 'are-not-in', stance, symbols: symbolsOfAll(facts), slots }];
  return bySymbol.map(([symbol, alike]) => ({
    say: isIn ? 'is-in' : 'is-not-in',
    stance,
    symbol,
    slots: slotsOfAll(alike),
  }));
}

function countStatements(counts: readonly CountFact[], stance: Stance): Sentence[] {
  const boundOf = (kind: CountFact['kind'], symbol: number): number | undefined =>
    counts.find((fact) => fact.kind === kind && fact.symbol === symbol)?.count;
  const symbols = symbolsOfAll(counts);
  const [symbol = 0] = symbols;
  const least = boundOf('least', symbol);
  if (symbols.length === 1 && least && least === boundOf('most', symbol))
    return [{ say: 'has-exactly', stance, symbol, count: least }];

  const present = repeated(symbols, (each) => boundOf('least', each) ?? 0);
  const ceilings = groupedBy(
    counts.filter(({ kind }) => kind === 'most').sort((a, b) => b.count - a.count),
    ({ count }) => count,
  ).map(([count, alike]): Sentence => {
    const limited = symbolsOfAll(alike);
    return count === 0
      ? { say: 'has-none', stance, symbols: limited }
      : { say: 'has-at-most', stance, symbols: limited, count };
  });
  return present.length > 0 ? [{ say: 'has', stance, symbols: present }, ...ceilings] : ceilings;
}

/** Facts about several slots of one of the `clues` are said of that row. */
export const statementsOf = (
  facts: readonly Fact[],
  stance: Stance,
  clues: readonly AnyClue[] = [],
): Sentence[] => [
  ...countStatements(countsAmong(facts), stance),
  ...placeStatements(ofKind(facts, 'in'), stance, clues),
  ...placeStatements(ofKind(facts, 'not-in'), stance, clues),
];

const concludes = (sentence?: Sentence): boolean =>
  sentence !== undefined && 'stance' in sentence && isConclusion(sentence.stance);

/** Of conclusions that follow one another, only the first starts with "So". */
export const withoutEchoes = (sentences: readonly Sentence[]): Sentence[] =>
  sentences.map((sentence, index) =>
    'stance' in sentence && concludes(sentence) && concludes(sentences[index - 1])
      ? { ...sentence, stance: 'also-proved' }
      : sentence,
  );
