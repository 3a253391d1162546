import type { LockSentences, Wording } from '../../../reasoning/sentence';
import { codeText, symbolText } from '../../../signs';
import { capitalised } from '../../grammar';
import { codeList, ORDERS, rowList, slotList } from './phrases';

export const locked: Wording<LockSentences> = {
  'all-one-symbol': ({ row, symbol }) =>
    `La fila ${row + 1} prueba el ${symbolText(symbol)} en todas las casillas.`,
  'differ-everywhere': ({ rows }) =>
    `${capitalised(rowList(rows))} difieren en todas las casillas.`,
  'one-is-right': () => 'En cada casilla, una de las dos tiene que acertar.',
  'code-lies': ({ row, order }) => `La clave es ${ORDERS[order]} que la fila ${row + 1}.`,
  'rest-is-furthest': ({ symbol, order }) =>
    `En las casillas siguientes lleva el ${symbolText(symbol)}, y no hay símbolo ${ORDERS[order]}.`,
  'slot-from': ({ symbol, slots, order }) =>
    `En ${slotList(slots)} tiene que ir el ${symbolText(symbol)} o uno ${ORDERS[order]}.`,
  'slot-beyond': ({ symbol, slots, order }) =>
    `En ${slotList(slots)} tiene que ir algo ${ORDERS[order]} que el ${symbolText(symbol)}.`,
  'did-not-win': ({ row }) => `Pero la fila ${row + 1} no ganó.`,
  'if-row-true': ({ row }) => `Supón que la fila ${row + 1} dice la verdad.`,
  'or-row-true': ({ row }) => `O supón que la fila ${row + 1} dice la verdad.`,
  'not-both-false': () => 'Basta con una de las dos filas, y no pueden mentir ambas.',
  'rows-clash': ({ rows }) =>
    rows.length === 2
      ? `${capitalised(rowList(rows))} no pueden ser ambas ciertas.`
      : `${capitalised(rowList(rows))} no pueden ser todas ciertas.`,
  'others-are-true': () => 'Una de ellas miente, así que las demás filas dicen la verdad.',
  'would-be-the-fib': ({ row }) => `Entonces mentiría la fila ${row + 1}.`,
  'is-the-fib': ({ row }) => `Así que miente la fila ${row + 1}, y las demás dicen la verdad.`,
  'two-false': ({ rows }) => `${capitalised(rowList(rows))} no pueden mentir ambas.`,
  'codes-make-two-false': ({ rows, codes }) =>
    `Pero con ${codeList(codes, 'or')} mentirían ${rowList(rows)}.`,
  'marks-to-come': ({ row }) => `La fila ${row + 1} aún espera sus marcas.`,
  'stay-close': ({ row }) => `No puedes alejarte de la fila ${row + 1}.`,
  'must-fit': () => 'Tienes que jugar una clave que encaje.',
  'marks-may-be-false': () => 'Sus marcas pueden mentir, así que quizá queden otros montones.',
  'each-alone-later': () => 'Cuando lleguen sus marcas, delatarán la clave.',
  'marks-too-late': () => 'Pero sus marcas llegarán demasiado tarde.',
  'out-of-reach': ({ row }) => `Son demasiados cambios desde la fila ${row + 1}.`,
  'step-towards': ({ code }) => `Acércate con ${codeText(code)}.`,
  'brings-closer': () => 'No es la clave, pero te acerca a ella.',
  'none-in-reach': ({ row }) => `Ninguna clave que encaje está al alcance de la fila ${row + 1}.`,
  'leaves-code-too-far': () => 'Desde ahí, la clave quedaría a demasiados cambios.',
  'piles-too-large': () => 'Sus marcas llegarán tarde para repartir montones tan grandes.',
};
