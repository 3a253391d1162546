import type { GroundSentences, Wording } from '../../../reasoning/sentence';
import { NEAR, symbolText } from '../../../signs';
import { capitalised } from '../../grammar';
import {
  agreeing,
  bagList,
  copyList,
  feminine,
  fromBag,
  hasMarks,
  hasOnlyMarks,
  markCount,
  markNoun,
  masculine,
  noneOf,
  nthCopy,
  rowList,
  slotCount,
  slotList,
  symbolCount,
  symbolList,
  times,
} from './phrases';

export const grounds: Wording<GroundSentences> = {
  'row-has': ({ row, count, mark }) => `La fila ${row + 1} ${hasMarks(count, mark)}.`,
  'row-has-only': ({ row, count, mark }) => `La fila ${row + 1} ${hasOnlyMarks(count, mark)}.`,
  'all-earned': ({ row }) => `Cada símbolo de la fila ${row + 1} ha dado una marca.`,
  'same-as-code': () => 'La clave tiene justo esos símbolos, en algún orden.',
  'only-slots-left': ({ symbol, slots }) =>
    `Al ${symbolText(symbol)} solo le ${agreeing(slots.length, 'queda', 'quedan')} ${slotList(slots)}.`,
  'room-for-only': ({ symbol, slots }) =>
    `Las notas solo dejan sitio para ${masculine(slots.length)} ${symbolText(symbol)}.`,
  'uses-up': ({ row, symbols }) =>
    symbols.length === 1
      ? `La única marca de la fila ${row + 1} viene ${fromBag(symbols)}.`
      : `Las ${markCount(symbols.length)} de la fila ${row + 1} vienen ${fromBag(symbols)}.`,
  'already-in': ({ symbol, slots }) => `El ${symbolText(symbol)} ya está en ${slotList(slots)}.`,
  'near-anywhere': ({ row, symbol }) =>
    `Cualquier ${symbolText(symbol)} en la clave daría una ${NEAR} a la fila ${row + 1}.`,
  'near-if-in': ({ row, symbol, slots }) =>
    `Un ${symbolText(symbol)} en ${slotList(slots, 'or')} daría una ${NEAR} a la fila ${row + 1}.`,
  'one-out-of-place': ({ symbol, count }) =>
    `Alguno de sus ${masculine(count)} ${symbolText(symbol)} no está en su sitio.`,
  'earned-marks': ({ row, symbol, count }) =>
    `El ${symbolText(symbol)} tiene que dar ${markCount(count)} a la fila ${row + 1}.`,
  'only-earners': ({ symbols, count }) =>
    count === 1
      ? `Esa marca solo puede venir ${fromBag(symbols)}.`
      : `Esas marcas solo pueden venir ${fromBag(symbols)}.`,
  'earn-at-most': ({ symbols, count }) =>
    `Como mucho, ${feminine(count)} de ellas ${agreeing(count, 'viene', 'vienen')} ${fromBag(symbols)}.`,
  'take-marks': ({ symbols }) =>
    `${capitalised(feminine(symbols.length))} de ellas ${agreeing(symbols.length, 'viene', 'vienen')} ${fromBag(symbols)}.`,
  'one-too-many': ({ symbol, count }) =>
    `Un ${nthCopy({ symbol, nth: count })} en la clave daría una marca de más.`,
  'slots-to-spare': ({ count }) =>
    count === 0 ? 'No queda sitio para más.' : `Queda sitio para ${symbolCount(count)} más.`,
  'others-fill': ({ symbol, count }) =>
    `Sin el ${symbolText(symbol)}, solo puedes llenar ${slotCount(count)}.`,
  'marks-in-all': ({ rows, count, mark }) =>
    `${capitalised(rowList(rows))} suman ${markCount(count, mark)}.`,
  'may-count-twice': ({ symbols }) =>
    symbols.length === 0
      ? 'Nada de la clave puede contar en ambas filas.'
      : `Solo ${bagList(symbols, 'un')} ${agreeing(symbols.length, 'puede', 'pueden')} contar en ambas filas.`,
  'counts-twice': ({ symbols }) => `Ambas filas tienen marca por ${bagList(symbols, 'un')}.`,
  'some-come-from': ({ row, count }) =>
    count === 0
      ? `La fila ${row + 1} no tiene ningún símbolo de la clave.`
      : `La fila ${row + 1} solo tiene ${symbolCount(count)} de la clave.`,
  'marks-fill-at-least': ({ count }) => `Sus marcas ocupan al menos ${slotCount(count)}.`,
  'marks-fill-at-most': ({ count }) => `Sus marcas ocupan como mucho ${slotCount(count)}.`,
  'room-at-most': ({ count }) =>
    count === 0
      ? 'No queda casilla para nada más.'
      : `Eso deja como mucho ${slotCount(count)} para el resto de la clave.`,
  'room-at-least': ({ count }) =>
    `Eso deja al menos ${slotCount(count)} para el resto de la clave.`,
  'rest-includes': ({ copies }) => `El resto tiene que incluir ${copyList(copies, 'un')}.`,
  'rest-is-among': ({ copies }) => `El resto solo puede incluir ${copyList(copies, 'un')}.`,
  'tried-only'({ rows, symbols, count }) {
    const [row = 0] = rows;
    if (count === 0)
      return rows.length === 1
        ? `La fila ${row + 1} no tiene ${noneOf(symbols)}.`
        : `En esas filas no hay ${noneOf(symbols)}.`;
    return rows.length === 1
      ? `La fila ${row + 1} prueba ${symbolList(symbols)} solo ${times(count)}.`
      : `Ninguna de las dos prueba ${symbolList(symbols, 'nor')} más de ${times(count)}.`;
  },
  'both-have': ({ rows, symbols }) =>
    `${capitalised(rowList(rows))} comparten ${bagList(symbols, 'un')}.`,
  'only-row-has': ({ row, copies }) =>
    `De las dos, solo la fila ${row + 1} tiene ${copyList(copies, 'un')}.`,
  'more-marks'({ rows: [row = 0, other = 0], count, mark }) {
    if (count === 0)
      return `La fila ${row + 1} tiene tantas ${markNoun(2, mark)} como la fila ${other + 1}.`;
    return count > 0
      ? `La fila ${row + 1} tiene ${markCount(count, mark)} más que la fila ${other + 1}.`
      : `La fila ${row + 1} tiene ${markCount(-count, mark)} menos que la fila ${other + 1}.`;
  },
  'copies-earned': ({ row, copies }) =>
    `La fila ${row + 1} recibió ${markCount(copies.length)} por ${copyList(copies, 'el')}.`,
  'copies-must-earn': ({ row, copies }) =>
    `La fila ${row + 1} tuvo que recibir ${markCount(copies.length)} por ${copyList(copies, 'el')}.`,
  'copies-earned-nothing': ({ row, copies }) =>
    `La fila ${row + 1} no recibió nada por ${copyList(copies, 'el', 'nor')}.`,
  'copies-would-overscore': ({ row, copies }) =>
    `Con una marca por ${copyList(copies, 'el', 'or')}, la fila ${row + 1} tendría demasiadas.`,
  'differ-in': ({ rows, slots }) =>
    `${capitalised(rowList(rows))} solo difieren en ${slotList(slots)}.`,
  'no-short-reason': () => 'Aquí no hay explicación corta.',
  'checked-every-code': () => 'He revisado todas las claves que encajan con las filas.',
};
