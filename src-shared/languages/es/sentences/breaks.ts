import type { BreakSentences, Wording } from '../../../reasoning/sentence';
import { symbolText } from '../../../signs';
import {
  agreeing,
  bagList,
  codeList,
  copyList,
  feminine,
  hasMarks,
  hasOnlyMarks,
  markCount,
  slotCount,
  slotList,
} from './phrases';

export const breaks: Wording<BreakSentences> = {
  'would-earn': ({ row, symbols, mark }) =>
    `Entonces la fila ${row + 1} tendría ${markCount(symbols.length, mark)} por ${bagList(symbols, 'el')}.`,
  'could-earn-only': ({ row, symbols, mark }) =>
    symbols.length === 0
      ? `Entonces nada podría dar ${markCount(1, mark)} a la fila ${row + 1}.`
      : `Entonces la fila ${row + 1} solo podría tener ${markCount(symbols.length, mark)}, por ${bagList(symbols, 'el')}.`,
  'but-has': ({ row, count, mark }) => `Pero la fila ${row + 1} ${hasMarks(count, mark)}.`,
  'but-has-only': ({ row, count, mark }) => `Pero la fila ${row + 1} ${hasOnlyMarks(count, mark)}.`,
  'would-go-in'({ symbol, slots, count }) {
    if (count === 1) return `Un ${symbolText(symbol)} tendría que ir en ${slotList(slots, 'or')}.`;
    return count === slots.length
      ? `El ${symbolText(symbol)} tendría que ocupar ${slotList(slots)}.`
      : `El ${symbolText(symbol)} tendría que ocupar ${feminine(count)} de ${slotList(slots)}.`;
  },
  'would-miss': ({ row, copies }) =>
    `A la fila ${row + 1} le ${agreeing(copies.length, 'falta', 'faltan')} ${copyList(copies, 'un')}.`,
  'room-for-marks': ({ count }) =>
    count === 0
      ? 'Entonces no podría tener marcas.'
      : `Entonces solo podría tener ${markCount(count)}.`,
  'slot-left-empty': ({ slots }) => `Pero ya no queda nada para ${slotList(slots)}.`,
  'too-few-slots': ({ symbol, count }) =>
    count === 0
      ? `Pero ya no queda casilla para el ${symbolText(symbol)}.`
      : `Pero al ${symbolText(symbol)} ya solo le ${agreeing(count, 'queda', 'quedan')} ${slotCount(count)}.`,
  'too-many-symbols': ({ count }) => `Pero la clave solo tiene ${slotCount(count)}.`,
  'too-few-symbols': ({ count }) => `Pero eso no basta para llenar ${slotCount(count)}.`,
  'cannot-both-be': () => 'Las dos cosas no pueden ser ciertas a la vez.',
  'only-codes': ({ row, codes }) =>
    `Entonces la fila ${row + 1} y las notas solo permiten ${codeList(codes)}.`,
  'codes-do-not-fit': ({ row, codes }) =>
    `Pero ${codeList(codes)} ${agreeing(codes.length, 'daría', 'darían')} otras marcas a la fila ${row + 1}.`,
  'none-of-them-fits': ({ row }) => `Pero ninguna daría a la fila ${row + 1} sus marcas.`,
  'no-code-fits': ({ row }) =>
    `Ninguna clave de las que quedan daría a la fila ${row + 1} sus marcas.`,
  'idea-was-wrong': () => 'La suposición era falsa.',
};
