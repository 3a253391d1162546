// The notes cannot show a count, so one that an earlier hint proved is recalled with the row that shows it.
import type { AnyClue } from './clue';
import { atMost, gridOf, holds, isTrueOf, type Fact, type Facts } from './facts';
import type { Sentence } from './sentence';
import { codesAllowed } from './techniques/allowed-codes';
import { present } from './techniques/premises';
import type { Thought } from './thought';

/** `start` is what was known before the thoughts. A count that rests on several rows is left as it is. */
export function withReminders(
  thoughts: readonly Thought[],
  start: Facts,
  clues: readonly AnyClue[],
): Thought[] {
  const notes = gridOf(start);
  const isAllThere = ({ marks, guess }: AnyClue): boolean => marks === guess.length;
  const plainestFirst = clues.toSorted((a, b) => Number(isAllThere(b)) - Number(isAllThere(a)));
  function rowShowing(counts: readonly Fact[]): number | undefined {
    const unseen = counts.filter((count) => !holds(notes, count));
    if (!unseen.some((count) => holds(start, count))) return undefined;
    // A row may prove a count of a symbol that it lacks, but that is not plain to see.
    const isPlain = (clue: AnyClue): boolean =>
      isAllThere(clue) || unseen.every(({ symbol }) => clue.guess.includes(symbol));
    return plainestFirst
      .filter(isPlain)
      .find((clue) =>
        codesAllowed(notes, clue)?.every((code) => unseen.every((count) => isTrueOf(code, count))),
      )?.index;
  }

  function reminded(sentence: Sentence): Sentence {
    if (sentence.say === 'has' && sentence.stance === 'known') {
      const { symbols } = sentence;
      const row = rowShowing(present(symbols));
      if (row !== undefined) return { say: 'row-shows-has', row, mark: 'any', symbols };
    }
    if (sentence.say === 'has-at-most' && sentence.stance === 'known') {
      const { symbols, count } = sentence;
      const row = rowShowing(symbols.map((symbol) => atMost(symbol, count)));
      if (row !== undefined) return { say: 'row-shows-at-most', row, mark: 'any', symbols, count };
    }
    return sentence;
  }
  return thoughts.map((thought) => ({ ...thought, because: thought.because.map(reminded) }));
}
