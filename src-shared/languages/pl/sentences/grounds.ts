import type { GroundSentences, Wording } from '../../../reasoning/sentence';
import { NEAR, symbolText } from '../../../signs';
import { capitalised } from '../../grammar';
import {
  agreeing,
  bagList,
  copyList,
  genitive,
  hasMarks,
  hasOnlyMarks,
  inSlots,
  markCount,
  markNoun,
  neuter,
  nthCopy,
  rowList,
  slotCount,
  slotList,
  symbolCount,
  symbolList,
  timesEach,
} from './phrases';

export const grounds: Wording<GroundSentences> = {
  'row-has': ({ row, count, mark }) => `Rząd ${row + 1} ${hasMarks(count, mark)}.`,
  'row-has-only': ({ row, count, mark }) => `Rząd ${row + 1} ${hasOnlyMarks(count, mark)}.`,
  'all-earned': ({ row }) => `Każdy symbol w rzędzie ${row + 1} dał trafienie.`,
  'same-as-code': () => 'Szyfr to właśnie te symbole, w jakiejś kolejności.',
  'only-slots-left': ({ symbol, slots }) =>
    slots.length === 1
      ? `Dla ${symbolText(symbol)} zostaje tylko ${slotList(slots)}.`
      : `Dla ${symbolText(symbol)} zostają tylko ${slotList(slots)}.`,
  'room-for-only': ({ symbol, slots }) =>
    `Notatki zostawiają dla ${symbolText(symbol)} tylko ${slotCount(slots.length)}.`,
  'uses-up'({ row, symbols }) {
    if (symbols.length === 1)
      return `Jedyne trafienie rzędu ${row + 1} przypada na ${bagList(symbols)}.`;
    return symbols.length === 2
      ? `Oba trafienia rzędu ${row + 1} przypadają na ${bagList(symbols)}.`
      : `Wszystkie trafienia rzędu ${row + 1} przypadają na ${bagList(symbols)}.`;
  },
  'already-in': ({ symbol, slots }) => `${symbolText(symbol)} stoi już ${inSlots(slots)}.`,
  'near-anywhere': ({ row, symbol }) =>
    `Gdyby szyfr zawierał ${symbolText(symbol)}, rząd ${row + 1} dostałby ${NEAR}.`,
  'near-if-in': ({ row, symbol, slots }) =>
    `Gdyby symbol ${symbolText(symbol)} stał ${inSlots(slots, 'or')}, rząd ${row + 1} dostałby ${NEAR}.`,
  'one-out-of-place': ({ symbol, count }) =>
    `Któryś z jego ${genitive(count)} symboli ${symbolText(symbol)} nie stoi na swoim miejscu.`,
  'earned-marks': ({ row, symbol, count }) =>
    `Rząd ${row + 1} musiał dostać ${markCount(count)} za ${symbolText(symbol)}.`,
  'only-earners': ({ symbols, count }) =>
    count === 1
      ? `To trafienie może być tylko za ${bagList(symbols)}.`
      : `Te trafienia mogą być tylko za ${bagList(symbols)}.`,
  'earn-at-most': ({ symbols, count }) =>
    `Najwyżej ${neuter(count)} z nich ${agreeing(count, 'przypada', 'przypadają')} na ${bagList(symbols)}.`,
  'take-marks': ({ symbols }) =>
    `${capitalised(neuter(symbols.length))} z nich ${agreeing(symbols.length, 'przypada', 'przypadają')} na ${bagList(symbols)}.`,
  'one-too-many': ({ symbol, count }) =>
    `${capitalised(nthCopy({ symbol, nth: count }))} w szyfrze dałby o jedno trafienie za dużo.`,
  'slots-to-spare': ({ count }) =>
    count === 0
      ? 'Na nic więcej nie ma już miejsca.'
      : `Zostaje miejsce na jeszcze ${symbolCount(count)}.`,
  'others-fill': ({ symbol, count }) =>
    `Bez ${symbolText(symbol)} da się wypełnić tylko ${slotCount(count)}.`,
  'marks-in-all': ({ rows, count, mark }) =>
    `${capitalised(rowList(rows))} mają razem ${markCount(count, mark)}.`,
  'may-count-twice': ({ symbols }) =>
    symbols.length === 0
      ? 'Nic w szyfrze nie może liczyć się w obu rzędach.'
      : `Oba rzędy naraz mogą mieć ${symbols.length === 1 ? 'trafienie' : 'trafienia'} tylko za ${bagList(symbols)}.`,
  'counts-twice': ({ symbols }) =>
    `Oba rzędy mają ${symbols.length === 1 ? 'trafienie' : 'trafienia'} za ${bagList(symbols)}.`,
  'some-come-from': ({ row, count }) =>
    `Rząd ${row + 1} zawiera tylko ${symbolCount(count)} szyfru.`,
  'marks-fill-at-least': ({ count }) => `Ich trafienia zajmują co najmniej ${slotCount(count)}.`,
  'marks-fill-at-most': ({ count }) => `Ich trafienia zajmują najwyżej ${slotCount(count)}.`,
  'room-at-most': ({ count }) =>
    count === 0
      ? 'Na nic innego nie zostaje żadne pole.'
      : `Na resztę szyfru ${agreeing(count, 'zostaje', 'zostają')} najwyżej ${slotCount(count)}.`,
  'room-at-least': ({ count }) =>
    `Na resztę szyfru ${agreeing(count, 'zostaje', 'zostają')} co najmniej ${slotCount(count)}.`,
  'rest-includes': ({ copies }) => `Reszta szyfru musi zawierać ${copyList(copies)}.`,
  'rest-is-among': ({ copies }) => `Reszta może zawierać tylko ${copyList(copies)}.`,
  'tried-only'({ rows, symbols, count }) {
    const [row = 0] = rows;
    if (count === 0)
      return rows.length === 1
        ? `W rzędzie ${row + 1} nie ma ${symbolList(symbols, 'nor')}.`
        : `W tych rzędach nie ma ${symbolList(symbols, 'nor')}.`;
    return rows.length === 1
      ? `Rząd ${row + 1} zawiera ${symbolList(symbols)} tylko ${timesEach(symbols, count)}.`
      : `Każdy z tych rzędów zawiera ${symbolList(symbols)} najwyżej ${timesEach(symbols, count)}.`;
  },
  'both-have'({ rows, symbols }) {
    const [row = 0, other = 0] = rows;
    return `I rząd ${row + 1}, i rząd ${other + 1} zawierają ${bagList(symbols)}.`;
  },
  'only-row-has': ({ row, copies }) =>
    `Z tych dwóch tylko rząd ${row + 1} zawiera ${copyList(copies)}.`,
  'more-marks'({ rows: [row = 0, other = 0], count, mark }) {
    if (count === 0)
      return `Rząd ${row + 1} ma tyle samo ${markNoun(0, mark)} co rząd ${other + 1}.`;
    return count > 0
      ? `Rząd ${row + 1} ma o ${markCount(count, mark)} więcej niż rząd ${other + 1}.`
      : `Rząd ${row + 1} ma o ${markCount(-count, mark)} mniej niż rząd ${other + 1}.`;
  },
  'copies-earned': ({ row, copies }) =>
    `Rząd ${row + 1} dostał ${markCount(copies.length)} za ${copyList(copies)}.`,
  'copies-must-earn': ({ row, copies }) =>
    `Rząd ${row + 1} musiał dostać ${markCount(copies.length)} za ${copyList(copies)}.`,
  'copies-earned-nothing': ({ row, copies }) =>
    `Rząd ${row + 1} nie dostał nic za ${copyList(copies, 'nor')}.`,
  'copies-would-overscore': ({ row, copies }) =>
    `Z trafieniem za ${copyList(copies, 'or')} rząd ${row + 1} miałby ich za dużo.`,
  'differ-in': ({ rows, slots }) =>
    `${capitalised(rowList(rows))} różnią się tylko ${inSlots(slots)}.`,
  'no-short-reason': () => 'Nie ma tu krótkiego wyjaśnienia.',
  'checked-every-code': () => 'To wynik przeglądu wszystkich pasujących szyfrów.',
};
