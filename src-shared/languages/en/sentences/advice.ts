import type { AdviceSentences, Wording } from '../../../reasoning/sentence';
import { codeText, symbolText } from '../../../signs';
import { capitalised } from '../../grammar';
import { number } from '../grammar';
import { codeList, marksText, numberWord, rowList, slotList } from './phrases';

export const advice: Wording<AdviceSentences> = {
  'notes-show-code': ({ code }) => `Your notes leave only ${codeText(code)}.`,
  try: ({ code }) => `Try ${codeText(code)}.`,
  'cannot-win': () => 'It is not the code, but it tells you more.',
  'last-chance': ({ suspects }) =>
    `It is as likely as any of the ${number(suspects)} codes that fit.`,
  'you-tried': ({ code }) => `You tried ${codeText(code)}.`,
  'you-tried-in-row': ({ row, code }) => `Back in row ${row + 1}, you tried ${codeText(code)}.`,
  'piled-apart': ({ row }) => `Row ${row + 1} put each listed code in a pile of its own.`,
  'left-only': ({ code }) => `Its marks left only ${codeText(code)}.`,
  'sorts-into-piles': ({ suspects, piles }) =>
    piles === 1
      ? 'It puts every code that fits in the same pile.'
      : `It sorts the ${number(suspects)} codes that fit into ${piles} piles.`,
  'one-pile-stays': () => 'Its marks will sweep away all piles but one.',
  'largest-pile': ({ count }) => `The largest pile holds ${number(count)}.`,
  'each-alone': () => 'Its marks will give the code away.',
  'share-a-pile': ({ codes, marks }) =>
    `${codeList(codes)} would both give it ${marksText(marks)}.`,
  'cannot-tell-apart': () => 'You could not tell them apart.',
  'left-codes': ({ count }) => `Its marks left a pile of ${number(count)}.`,
  'too-many-to-corner': ({ tries }) =>
    tries === 1
      ? 'That is too many for one guess.'
      : `That is too many for ${numberWord(tries)} guesses.`,
  'back-at-row': ({ row }) => `Now try another guess in row ${row + 1}.`,
  'if-code-were': ({ code }) => `Suppose the code is ${codeText(code)}.`,
  'row-would-get': ({ row, marks }) => `Then row ${row + 1} would get ${marksText(marks)}.`,
  'but-row-got': ({ marks }) => `But it got ${marksText(marks)}.`,
  'not-the-code': () => 'So that is not the code.',
  'could-be-code': ({ code }) => `The code could still be ${codeText(code)}.`,
  'still-open': ({ symbol, slots }) => `${symbolText(symbol)} can still be in ${slotList(slots)}.`,
  'still-possible': ({ symbol }) => `${symbolText(symbol)} can still be in the code.`,
  'noted-certain': ({ symbol, slots }) =>
    `Your notes fix ${symbolText(symbol)} in ${slotList(slots)}.`,
  'noted-struck': ({ symbol, slots }) =>
    `Your notes strike ${symbolText(symbol)} from ${slotList(slots)}.`,
  'rows-rule-out': ({ rows }) =>
    rows.length === 1
      ? `${capitalised(rowList(rows))} rules that out.`
      : `${capitalised(rowList(rows))} rule that out.`,
  'not-proved': () => 'The rows do not prove that.',
  'note-taken-back': () => 'So take that note back.',
};
