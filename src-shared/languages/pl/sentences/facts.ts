import {
  isConclusion,
  type FactSentences,
  type Stance,
  type Wording,
} from '../../../reasoning/sentence';
import { symbolText } from '../../../signs';
import { bagList, fromSlots, inSlots, slotList, symbolList, timesEach } from './phrases';

const OPENINGS: Record<Stance, string> = {
  known: 'Wiemy, że',
  proved: 'Zatem',
  'also-proved': 'Poza tym',
  supposed: 'Załóżmy, że',
  follows: 'Wtedy',
  assumed: 'Teraz',
};

const stated = (stance: Stance, clause: string): string => `${OPENINGS[stance]} ${clause}.`;

const struck = (stance: Stance, symbols: readonly number[], slots: readonly number[]): string =>
  stance === 'proved'
    ? `Skreśl więc ${symbolList(symbols)} ${fromSlots(slots)}.`
    : `Skreśl też ${symbolList(symbols)} ${fromSlots(slots)}.`;

const codeHas = (symbols: readonly number[]): string =>
  symbols.length > 1 && new Set(symbols).size === 1
    ? `szyfr zawiera co najmniej ${bagList(symbols)}`
    : `szyfr zawiera ${bagList(symbols)}`;

const codeHasAtMost = (symbols: readonly number[], count: number): string =>
  `szyfr zawiera ${symbolList(symbols)} najwyżej ${timesEach(symbols, count)}`;

export const facts: Wording<FactSentences> = {
  'is-in': ({ stance, symbol, slots }) =>
    stated(stance, `${symbolText(symbol)} stoi ${inSlots(slots)}`),
  'is-not-in': ({ stance, symbol, slots }) =>
    isConclusion(stance)
      ? struck(stance, [symbol], slots)
      : stated(stance, `${symbolText(symbol)} nie stoi ${inSlots(slots, 'nor')}`),
  'are-not-in': ({ stance, symbols, slots }) =>
    isConclusion(stance)
      ? struck(stance, symbols, slots)
      : stated(stance, `${inSlots(slots)} nie ma ${symbolList(symbols, 'nor')}`),
  'row-is-right': ({ stance, row, slots }) =>
    stated(stance, `rząd ${row + 1} zgadza się z szyfrem ${inSlots(slots)}`),
  'row-is-wrong': ({ stance, row, slots }) =>
    stated(stance, `rząd ${row + 1} różni się od szyfru ${inSlots(slots)}`),
  'row-is-all-wrong': ({ stance, row }) =>
    stated(stance, `nic w rzędzie ${row + 1} nie stoi na swoim miejscu`),
  has: ({ stance, symbols }) => stated(stance, codeHas(symbols)),
  'has-none': ({ stance, symbols }) =>
    stated(stance, `w szyfrze nie ma ${symbolList(symbols, 'nor')}`),
  'has-at-most': ({ stance, symbols, count }) => stated(stance, codeHasAtMost(symbols, count)),
  'has-exactly': ({ stance, symbol, count }) =>
    stated(stance, `szyfr zawiera ${symbolText(symbol)} dokładnie ${timesEach([symbol], count)}`),
  'row-shows-has': ({ row, symbols }) => `Z rzędu ${row + 1} wynika, że ${codeHas(symbols)}.`,
  'row-shows-at-most': ({ row, symbols, count }) =>
    `Z rzędu ${row + 1} wynika, że ${codeHasAtMost(symbols, count)}.`,
  'last-in-slot': ({ symbol, slots }) =>
    `Na ${slotList(slots)} zostaje już tylko ${symbolText(symbol)}.`,
  'shut-out': ({ symbols }) => `Nie ma już pola dla ${symbolList(symbols, 'nor')}.`,
};
