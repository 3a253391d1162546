import { NEAR, symbolText } from '../../signs';
import { capitalised } from '../../words';
import type { GroundSentences, Wording } from '../sentence';
import {
  bagList,
  copyList,
  counted,
  eachOf,
  MARK_NOUNS,
  marksCounted,
  nthCopy,
  numberWord,
  rowList,
  slotList,
  symbolList,
} from './phrases';

export const GROUND_WORDS: Wording<GroundSentences> = {
  'row-has': ({ row, count, mark }) => `Row ${row + 1} has ${marksCounted(count, mark)}.`,
  'row-has-only': ({ row, count, mark }) => `Row ${row + 1} has only ${marksCounted(count, mark)}.`,
  'all-earned': ({ row }) => `Every symbol in row ${row + 1} earned a mark.`,
  'same-as-code': () => 'The code is just those symbols, in some order.',
  'only-slots-left': ({ symbol, slots }) =>
    slots.length === 1
      ? `Only ${slotList(slots)} is left for ${symbolText(symbol)}.`
      : `Only ${slotList(slots)} are left for ${symbolText(symbol)}.`,
  'uses-up': ({ row, symbols }) =>
    symbols.length === 1
      ? `The ${symbolList(symbols)} uses up the only mark of row ${row + 1}.`
      : `${capitalised(bagList(symbols))} use up the ${counted(symbols.length, 'mark')} of row ${row + 1}.`,
  'already-in': ({ symbol, slots }) => `${symbolText(symbol)} is already in ${slotList(slots)}.`,
  'near-elsewhere': ({ row, symbol, slots }) =>
    `A ${symbolText(symbol)} outside ${slotList(slots)} would give row ${row + 1} a ${NEAR}.`,
  'near-if-in': ({ row, symbol, slots }) =>
    `A ${symbolText(symbol)} in ${slotList(slots, 'or')} would give row ${row + 1} a ${NEAR}.`,
  'one-out-of-place': ({ symbol, count }) =>
    `Its ${counted(count, symbolText(symbol))} cannot all be in place.`,
  'earned-marks': ({ row, symbol, count }) =>
    count === 1
      ? `A ${symbolText(symbol)} in row ${row + 1} must have earned a mark.`
      : `The ${symbolText(symbol)}s in row ${row + 1} must have earned ${counted(count, 'mark')}.`,
  'only-earners': ({ symbols, count }) =>
    count === 1
      ? `Only ${symbolList(symbols)} can have earned that mark.`
      : `Only ${bagList(symbols)} can have earned those marks.`,
  'earn-at-most': ({ symbols, count }) =>
    `Its ${bagList(symbols)} can earn only ${numberWord(count)} of them.`,
  'take-marks': ({ symbols }) =>
    `Its ${bagList(symbols)} earned ${numberWord(symbols.length)} of them.`,
  'one-too-many': ({ symbol, count }) =>
    `A ${nthCopy({ symbol, nth: count })} in the code would earn one too many.`,
  'slots-to-spare': ({ count }) =>
    count === 0
      ? 'That leaves no room for more.'
      : `That leaves room for ${numberWord(count)} more.`,
  'others-fill': ({ symbol, count }) =>
    `Without ${symbolText(symbol)}, you can fill only ${counted(count, 'slot')}.`,
  'marks-in-all': ({ rows, count }) =>
    `${capitalised(rowList(rows))} have ${counted(count, 'mark')} in all.`,
  'may-count-twice': ({ symbols }) =>
    symbols.length === 0
      ? 'Nothing in the code can count in both rows.'
      : `Only ${bagList(symbols)} can count in both rows.`,
  'counts-twice': ({ symbols }) => `Both rows have a mark for ${bagList(symbols)}.`,
  'row-finds': ({ row, count, missed }) =>
    `With ${counted(count, 'mark')}, row ${row + 1} misses ${counted(missed, 'symbol')} of the code.`,
  'miss-at-most': ({ count }) =>
    count === 0
      ? 'Together they have found the whole code.'
      : `Together they miss at most ${counted(count, 'symbol')} of the code.`,
  'miss-at-least': ({ count }) =>
    `Together they miss at least ${counted(count, 'symbol')} of the code.`,
  'known-missed': ({ rows, copies }) =>
    rows.length === 1
      ? `That row lacks ${copyList(copies)}.`
      : `Both rows lack ${copyList(copies)}.`,
  'tried-only'({ rows, symbols, count }) {
    if (count === 0)
      return rows.length === 1
        ? `That row has no ${symbolList(symbols, 'or')}.`
        : `Neither row has a ${symbolList(symbols, 'or')}.`;
    return rows.length === 1
      ? `That row has only ${eachOf(symbols, count)}.`
      : `Neither row has more than ${eachOf(symbols, count)}.`;
  },
  'missed-among': ({ copies }) => `Only ${copyList(copies)} can be missing.`,
  swaps: ({ rows: [row = 0, other = 0], added, dropped }) =>
    `Row ${row + 1} swaps row ${other + 1}'s ${bagList(dropped)} for ${bagList(added)}.`,
  'more-marks'({ rows: [row = 0, other = 0], count, mark }) {
    const noun = MARK_NOUNS[mark];
    if (count === 0) return `Row ${row + 1} has as many ${noun}s as row ${other + 1}.`;
    return count > 0
      ? `Row ${row + 1} has ${counted(count, `more ${noun}`)} than row ${other + 1}.`
      : `Row ${row + 1} has ${counted(-count, `fewer ${noun}`)} than row ${other + 1}.`;
  },
  'loses-marks': ({ symbols }) =>
    `Dropping ${bagList(symbols)} loses ${counted(symbols.length, 'mark')}.`,
  'new-ones-earn': ({ symbols }) =>
    `Adding ${bagList(symbols)} must have won ${counted(symbols.length, 'mark')}.`,
  'new-ones-do-not': ({ symbols }) => `Adding ${symbolList(symbols)} wins no mark.`,
  'old-ones-did-not': ({ symbols }) => `Dropping ${symbolList(symbols)} cannot have lost a mark.`,
  'differ-in': ({ rows, slots }) =>
    `${capitalised(rowList(rows))} differ only in ${slotList(slots)}.`,
  'no-short-reason': () => 'There is no short reason here.',
  'checked-every-code': () => 'I have checked every code that fits the rows.',
};
