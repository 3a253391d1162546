import {
  isConclusion,
  type FactSentences,
  type Stance,
  type Wording,
} from '../../../reasoning/sentence';
import { symbolText } from '../../../signs';
import { bagList, masculine, noneOf, slotList, symbolList, times } from './phrases';

const OPENINGS: Record<Stance, string> = {
  known: 'Sabemos que',
  proved: 'Así que',
  'also-proved': 'Y',
  supposed: 'Supón que',
  follows: 'Entonces',
  assumed: 'Ahora',
};

const stated = (stance: Stance, clause: string): string => `${OPENINGS[stance]} ${clause}.`;

const struck = (stance: Stance, symbols: readonly number[], slots: readonly number[]): string =>
  stance === 'proved'
    ? `Así que tacha ${symbolList(symbols)} de ${slotList(slots)}.`
    : `Tacha también ${symbolList(symbols)} de ${slotList(slots)}.`;

const codeHas = (symbols: readonly number[]): string =>
  symbols.length > 1 && new Set(symbols).size === 1
    ? `la clave tiene al menos ${bagList(symbols, 'un')}`
    : `la clave tiene ${bagList(symbols, 'un')}`;

const codeHasAtMost = (symbols: readonly number[], count: number): string =>
  symbols.length === 1
    ? `la clave tiene como mucho ${masculine(count)} ${symbolText(symbols[0] ?? 0)}`
    : `la clave no lleva ${noneOf(symbols)} más de ${times(count)}`;

export const facts: Wording<FactSentences> = {
  'is-in': ({ stance, symbol, slots }) =>
    stated(stance, `el ${symbolText(symbol)} está en ${slotList(slots)}`),
  'is-not-in': ({ stance, symbol, slots }) =>
    isConclusion(stance)
      ? struck(stance, [symbol], slots)
      : stated(stance, `el ${symbolText(symbol)} no está en ${slotList(slots, 'nor')}`),
  'are-not-in': ({ stance, symbols, slots }) =>
    isConclusion(stance)
      ? struck(stance, symbols, slots)
      : stated(stance, `${slotList(slots)} no lleva ${noneOf(symbols)}`),
  'row-is-right': ({ stance, row, slots }) =>
    stated(stance, `la fila ${row + 1} acierta en ${slotList(slots)}`),
  'row-is-wrong': ({ stance, row, slots }) =>
    stated(stance, `la fila ${row + 1} falla en ${slotList(slots)}`),
  'row-is-all-wrong': ({ stance, row }) =>
    stated(stance, `nada en la fila ${row + 1} está en su sitio`),
  has: ({ stance, symbols }) => stated(stance, codeHas(symbols)),
  'has-none': ({ stance, symbols }) => stated(stance, `la clave no tiene ${noneOf(symbols)}`),
  'has-at-most': ({ stance, symbols, count }) => stated(stance, codeHasAtMost(symbols, count)),
  'has-exactly': ({ stance, symbol, count }) =>
    stated(stance, `la clave tiene exactamente ${masculine(count)} ${symbolText(symbol)}`),
  'row-shows-has': ({ row, symbols }) => `Según la fila ${row + 1}, ${codeHas(symbols)}.`,
  'row-shows-at-most': ({ row, symbols, count }) =>
    `Según la fila ${row + 1}, ${codeHasAtMost(symbols, count)}.`,
  'last-in-slot': ({ symbol, slots }) =>
    `Solo queda el ${symbolText(symbol)} para ${slotList(slots)}.`,
  'shut-out': ({ symbols }) => `Ya no queda casilla para ${symbolList(symbols, 'nor')}.`,
};
