import type { BreakSentences, Wording } from '../../../reasoning/sentence';
import { symbolText } from '../../../signs';
import {
  agreeing,
  bagList,
  codeList,
  copyList,
  fromSlots,
  hasMarks,
  hasOnlyMarks,
  inSlots,
  markCount,
  markNoun,
  neuter,
  slotCount,
  slotList,
} from './phrases';

export const breaks: Wording<BreakSentences> = {
  'would-earn': ({ row, symbols, mark }) =>
    `Wtedy rząd ${row + 1} dostałby ${markCount(symbols.length, mark)} za ${bagList(symbols)}.`,
  'could-earn-only': ({ row, symbols, mark }) =>
    symbols.length === 0
      ? `Wtedy rząd ${row + 1} nie miałby za co dostać ${markNoun(0, mark)}.`
      : `Wtedy rząd ${row + 1} mógłby dostać tylko ${markCount(symbols.length, mark)}, za ${bagList(symbols)}.`,
  'but-has': ({ row, count, mark }) => `Ale rząd ${row + 1} ${hasMarks(count, mark)}.`,
  'but-has-only': ({ row, count, mark }) => `Ale rząd ${row + 1} ${hasOnlyMarks(count, mark)}.`,
  'would-go-in'({ symbol, slots, count }) {
    if (count === 1) return `Symbol ${symbolText(symbol)} musiałby stać ${inSlots(slots, 'or')}.`;
    return count === slots.length
      ? `Symbol ${symbolText(symbol)} musiałby zająć ${slotList(slots)}.`
      : `Symbol ${symbolText(symbol)} musiałby zająć ${neuter(count)} ${fromSlots(slots)}.`;
  },
  'would-miss': ({ row, copies }) => `Rząd ${row + 1} pomija ${copyList(copies)}.`,
  'room-for-marks': ({ count }) =>
    count === 0 ? 'Wtedy nie mógłby mieć trafień.' : `Wtedy mógłby mieć tylko ${markCount(count)}.`,
  'slot-left-empty': ({ slots }) => `Ale teraz na ${slotList(slots)} nic nie zostaje.`,
  'too-few-slots': ({ symbol, count }) =>
    count === 0
      ? `Ale teraz nie ma już pola dla ${symbolText(symbol)}.`
      : `Ale teraz dla ${symbolText(symbol)} ${agreeing(count, 'zostaje', 'zostają')} tylko ${slotCount(count)}.`,
  'too-many-symbols': ({ count }) => `Ale szyfr ma tylko ${slotCount(count)}.`,
  'too-few-symbols': ({ count }) => `Ale to za mało, by wypełnić ${slotCount(count)}.`,
  'cannot-both-be': () => 'Jedno przeczy drugiemu.',
  'only-codes': ({ row, codes }) =>
    `Rząd ${row + 1} i notatki dopuszczają wtedy tylko ${codeList(codes)}.`,
  'codes-do-not-fit': ({ row, codes }) =>
    `Ale przy ${codeList(codes, 'or')} rząd ${row + 1} miałby inną ocenę.`,
  'none-of-them-fits': ({ row }) => `Ale żaden z nich nie pasuje do oceny rzędu ${row + 1}.`,
  'no-code-fits': ({ row }) => `Żaden z pozostałych szyfrów nie pasuje do oceny rzędu ${row + 1}.`,
  'idea-was-wrong': () => 'Założenie było błędne.',
};
