import type { LockSentences, Wording } from '../../../reasoning/sentence';
import { codeText, symbolText } from '../../../signs';
import { capitalised } from '../../grammar';
import { codeList, rowList, slotList } from './phrases';

export const locked: Wording<LockSentences> = {
  'all-one-symbol': ({ row, symbol }) =>
    `Row ${row + 1} tries ${symbolText(symbol)} in every slot.`,
  'differ-everywhere': ({ rows }) => `${capitalised(rowList(rows))} differ in every slot.`,
  'one-is-right': () => 'In each slot, one of the two must be right.',
  'code-lies': ({ row, order }) => `The code is ${order} than row ${row + 1}.`,
  'rest-is-furthest': ({ symbol, order }) =>
    `Its later slots hold ${symbolText(symbol)}, and nothing is ${order}.`,
  'slot-from': ({ symbol, slots, order }) =>
    `${capitalised(slotList(slots))} must be ${symbolText(symbol)} or ${order}.`,
  'slot-beyond': ({ symbol, slots, order }) =>
    `${capitalised(slotList(slots))} must be ${order} than ${symbolText(symbol)}.`,
  'did-not-win': ({ row }) => `But row ${row + 1} did not win.`,
  'if-row-true': ({ row }) => `Suppose row ${row + 1} is true.`,
  'or-row-true': ({ row }) => `Or suppose row ${row + 1} is true.`,
  'not-both-false': () => 'Either row is enough, and they cannot both be false.',
  'rows-clash': ({ rows }) =>
    rows.length === 2
      ? `${capitalised(rowList(rows))} cannot both be true.`
      : `${capitalised(rowList(rows))} cannot all be true.`,
  'others-are-true': () => 'One of them is the fib, so the other rows are true.',
  'would-be-the-fib': ({ row }) => `Then row ${row + 1} would be the fib.`,
  'is-the-fib': ({ row }) => `So row ${row + 1} is the fib, and the other rows are true.`,
  'two-false': ({ rows }) => `${capitalised(rowList(rows))} cannot both be false.`,
  'codes-make-two-false': ({ rows, codes }) =>
    `But ${codeList(codes)} would make both ${rowList(rows)} false.`,
  'marks-to-come': ({ row }) => `Row ${row + 1} is still to be marked.`,
  'stay-close': ({ row }) => `You must stay close to row ${row + 1}.`,
  'must-fit': () => 'You must play a code that fits.',
  'marks-may-be-false': () => 'Its marks may be false, so other piles may survive.',
  'each-alone-later': () => 'When its marks come, they will give the code away.',
  'marks-too-late': () => 'But its own marks will come too late to help.',
  'out-of-reach': ({ row }) => `That is too many changes from row ${row + 1}.`,
  'step-towards': ({ code }) => `Step towards it with ${codeText(code)}.`,
  'brings-closer': () => 'It is not the code, but it brings you closer.',
  'none-in-reach': ({ row }) => `No code that fits is close enough to row ${row + 1}.`,
  'leaves-code-too-far': () => 'From there, the code would be too many changes away.',
  'piles-too-large': () => 'Its marks will come too late to sort piles so large.',
};
