// When what is known explains a row's marks, the rest of the row earned nothing.
import { EXACT } from '../../signs';
import { copiesOf, sureEarners, sureMarks, surePlaces, type Clue } from '../clue';
import { atMost, holds, opposite, type Facts } from '../facts';
import { allOf, bagWords, factWords, rowName } from '../phrases';
import { byRow, type Argument } from '../technique';

function symbolsUseUpMarks(known: Facts, clue: Clue): Argument[] {
  const earners = sureEarners(known, clue);
  if (earners.length !== clue.marks || clue.marks === 0) return [];
  return [
    {
      facts: clue.symbols
        .filter((symbol) => sureMarks(known, clue, symbol) < copiesOf(clue, symbol))
        .map((symbol) => atMost(symbol, sureMarks(known, clue, symbol))),
      because: () =>
        `the code is known to have at least ${bagWords(earners)}, which explains ${allOf(clue.marks, 'mark')} of ${rowName(clue)}`,
    },
  ];
}

function placesUseUpMarks(known: Facts, clue: Clue): Argument[] {
  const sure = surePlaces(known, clue);
  if (sure.length !== clue.exact || clue.exact === 0) return [];
  return [
    {
      facts: clue.places.filter((place) => !holds(known, place)).map(opposite),
      because: () =>
        `${factWords(known, sure)}, which explains ${allOf(clue.exact, EXACT)} of ${rowName(clue)}`,
    },
  ];
}

export const MARKS_USED_UP = byRow(
  { id: 'marks-used-up', nudge: 'Which of its marks do your notes explain already?' },
  (known, clue) => [...symbolsUseUpMarks(known, clue), ...placesUseUpMarks(known, clue)],
);
