import type { GroundSentences, Wording } from '../../../reasoning/sentence';
import { NEAR, symbolText } from '../../../signs';
import { capitalised } from '../../grammar';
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

export const grounds: Wording<GroundSentences> = {
  'row-has': ({ row, count, mark }) => `Row ${row + 1} has ${marksCounted(count, mark)}.`,
  'row-has-only': ({ row, count, mark }) => `Row ${row + 1} has only ${marksCounted(count, mark)}.`,
  'all-earned': ({ row }) => `Every symbol in row ${row + 1} earned a mark.`,
  'same-as-code': () => 'The code is just those symbols, in some order.',
  'only-slots-left': ({ symbol, slots }) =>
    slots.length === 1
      ? `Only ${slotList(slots)} is left for ${symbolText(symbol)}.`
      : `Only ${slotList(slots)} are left for ${symbolText(symbol)}.`,
  'room-for-only': ({ symbol, slots }) =>
    `The notes leave room for only ${counted(slots.length, symbolText(symbol))}.`,
  'uses-up': ({ row, symbols }) =>
    symbols.length === 1
      ? `The ${symbolList(symbols)} uses up the only mark of row ${row + 1}.`
      : `${capitalised(bagList(symbols))} use up the ${counted(symbols.length, 'mark')} of row ${row + 1}.`,
  'already-in': ({ symbol, slots }) => `${symbolText(symbol)} is already in ${slotList(slots)}.`,
  'near-anywhere': ({ row, symbol }) =>
    `Any ${symbolText(symbol)} in the code would give row ${row + 1} a ${NEAR}.`,
  'near-if-in': ({ row, symbol, slots }) =>
    `A ${symbolText(symbol)} in ${slotList(slots, 'or')} would give row ${row + 1} a ${NEAR}.`,
  'one-out-of-place': ({ symbol, count }) =>
    count === 2
      ? `Its two ${symbolText(symbol)}s cannot both be in place.`
      : `Its ${counted(count, symbolText(symbol))} cannot all be in place.`,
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
  'marks-in-all': ({ rows, count, mark }) =>
    `${capitalised(rowList(rows))} have ${counted(count, MARK_NOUNS[mark])} in all.`,
  'may-count-twice': ({ symbols }) =>
    symbols.length === 0
      ? 'Nothing in the code can count in both rows.'
      : `Only ${bagList(symbols)} can count in both rows.`,
  'counts-twice': ({ symbols }) => `Both rows have a mark for ${bagList(symbols)}.`,
  'some-come-from': ({ row, count }) =>
    count === 1
      ? `Only one of the code's symbols comes from row ${row + 1}.`
      : `Only ${numberWord(count)} of the code's symbols come from row ${row + 1}.`,
  'marks-fill-at-least': ({ count }) => `Their marks fill at least ${counted(count, 'slot')}.`,
  'marks-fill-at-most': ({ count }) => `Their marks fill at most ${counted(count, 'slot')}.`,
  'room-at-most': ({ count }) =>
    count === 0
      ? 'That leaves no slot for anything else.'
      : `That leaves at most ${counted(count, 'slot')} for the rest of the code.`,
  'room-at-least': ({ count }) =>
    `That leaves at least ${counted(count, 'slot')} for the rest of the code.`,
  'rest-includes': ({ copies }) => `The rest must include ${copyList(copies)}.`,
  'rest-is-among': ({ copies }) => `Only ${copyList(copies)} can make up the rest.`,
  'tried-only'({ rows, symbols, count }) {
    const [row = 0] = rows;
    if (count === 0)
      return rows.length === 1
        ? `Row ${row + 1} has no ${symbolList(symbols, 'or')}.`
        : `Neither row has a ${symbolList(symbols, 'or')}.`;
    return rows.length === 1
      ? `Row ${row + 1} has only ${eachOf(symbols, count)}.`
      : `Neither row has more than ${eachOf(symbols, count)}.`;
  },
  'both-have': ({ rows, symbols }) =>
    `${capitalised(rowList(rows))} both have ${bagList(symbols)}.`,
  'only-row-has': ({ row, copies }) => `Of the two, only row ${row + 1} has ${copyList(copies)}.`,
  'more-marks'({ rows: [row = 0, other = 0], count, mark }) {
    const noun = MARK_NOUNS[mark];
    if (count === 0) return `Row ${row + 1} has as many ${noun}s as row ${other + 1}.`;
    return count > 0
      ? `Row ${row + 1} has ${counted(count, `more ${noun}`)} than row ${other + 1}.`
      : `Row ${row + 1} has ${counted(-count, `fewer ${noun}`)} than row ${other + 1}.`;
  },
  'copies-earned': ({ row, copies }) =>
    `${capitalised(copyList(copies))} earned row ${row + 1} ${counted(copies.length, 'mark')}.`,
  'copies-must-earn': ({ row, copies }) =>
    `${capitalised(copyList(copies))} must have earned row ${row + 1} ${counted(copies.length, 'mark')}.`,
  'copies-earned-nothing': ({ row, copies }) =>
    `${capitalised(copyList(copies))} earned row ${row + 1} nothing.`,
  'copies-would-overscore': ({ row, copies }) =>
    `Any mark for ${copyList(copies)} would give row ${row + 1} too many.`,
  'differ-in': ({ rows, slots }) =>
    `${capitalised(rowList(rows))} differ only in ${slotList(slots)}.`,
  'no-short-reason': () => 'There is no short reason here.',
  'checked-every-code': () => 'I have checked every code that fits the rows.',
};
