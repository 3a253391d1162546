import type { BreakSentences, Wording } from '../../../reasoning/sentence';
import { symbolText } from '../../../signs';
import {
  codeList,
  copyList,
  counted,
  MARK_NOUNS,
  marksCounted,
  numberWord,
  slotList,
  bagList,
} from './phrases';

export const breaks: Wording<BreakSentences> = {
  'would-earn': ({ row, symbols, mark }) =>
    `Then ${bagList(symbols)} would give row ${row + 1} ${marksCounted(symbols.length, mark)}.`,
  'could-earn-only': ({ row, symbols, mark }) =>
    symbols.length === 0
      ? `Then nothing could give row ${row + 1} a ${MARK_NOUNS[mark]}.`
      : `Then row ${row + 1} could get only ${marksCounted(symbols.length, mark)}, for ${bagList(symbols)}.`,
  'but-has': ({ row, count, mark }) => `But row ${row + 1} has ${marksCounted(count, mark)}.`,
  'but-has-only': ({ row, count, mark }) =>
    count === 0
      ? `But row ${row + 1} has ${marksCounted(count, mark)}.`
      : `But row ${row + 1} has only ${marksCounted(count, mark)}.`,
  'would-go-in'({ symbol, slots, count }) {
    if (count === 1) return `A ${symbolText(symbol)} would have to go in ${slotList(slots, 'or')}.`;
    return count === slots.length
      ? `${symbolText(symbol)}s would have to fill ${slotList(slots)}.`
      : `${symbolText(symbol)}s would have to fill ${numberWord(count)} of ${slotList(slots)}.`;
  },
  'would-miss': ({ row, copies }) => `Row ${row + 1} lacks ${copyList(copies)}.`,
  'room-for-marks': ({ count }) =>
    count === 0
      ? 'Then it could get no marks.'
      : `Then it could get only ${counted(count, 'mark')}.`,
  'slot-left-empty': ({ slots }) => `But now nothing is left for ${slotList(slots)}.`,
  'too-few-slots': ({ symbol, count }) =>
    count === 0
      ? `But now no slot is left for ${symbolText(symbol)}.`
      : `But now ${symbolText(symbol)} has only ${counted(count, 'slot')} to go in.`,
  'too-many-symbols': ({ count }) => `But the code has only ${counted(count, 'slot')}.`,
  'too-few-symbols': ({ count }) => `But that cannot fill ${counted(count, 'slot')}.`,
  'cannot-both-be': () => 'Those cannot both be true.',
  'only-codes': ({ row, codes }) =>
    `Row ${row + 1} and the notes then allow only ${codeList(codes)}.`,
  'codes-do-not-fit': ({ row, codes }) =>
    `But ${codeList(codes)} would give row ${row + 1} the wrong marks.`,
  'none-of-them-fits': ({ row }) => `But none of them would give row ${row + 1} its marks.`,
  'no-code-fits': ({ row }) => `No code that is left would give row ${row + 1} its marks.`,
  'idea-was-wrong': () => 'What we supposed must be wrong.',
};
