import type { AdviceSentences, Wording } from '../../../reasoning/sentence';
import { codeText, symbolText } from '../../../signs';
import { capitalised } from '../../grammar';
import { counted, number } from '../grammar';
import { agreeing, codeList, marksText, masculine, rowList, slotList, withMarks } from './phrases';

const codeCount = (count: number): string => counted(count, { one: 'clave', other: 'claves' });

export const advice: Wording<AdviceSentences> = {
  'notes-show-code': ({ code }) => `Tus notas solo dejan ${codeText(code)}.`,
  try: ({ code }) => `Prueba ${codeText(code)}.`,
  'cannot-win': () => 'No es la clave, pero te dirá más.',
  'last-chance': ({ suspects }) =>
    `Es tan probable como cualquiera de las ${number(suspects)} claves que encajan.`,
  'you-tried': ({ code }) => `Has probado ${codeText(code)}.`,
  'you-tried-in-row': ({ row, code }) => `En la fila ${row + 1} probaste ${codeText(code)}.`,
  'piled-apart': ({ row }) =>
    `La fila ${row + 1} puso cada clave de la lista en un montón distinto.`,
  'left-only': ({ code }) => `Sus marcas solo dejaron ${codeText(code)}.`,
  'sorts-into-piles': ({ suspects, piles }) =>
    piles === 1
      ? 'Pone todas las claves que encajan en el mismo montón.'
      : `Reparte las ${number(suspects)} claves que encajan en ${piles} montones.`,
  'one-pile-stays': () => 'Sus marcas descartarán todos los montones menos uno.',
  'largest-pile': ({ count }) => `El montón más grande tiene ${codeCount(count)}.`,
  'each-alone': () => 'Sus marcas delatarán la clave.',
  'share-a-pile': ({ codes, marks }) =>
    `${codeList(codes)} le darían lo mismo: ${marksText(marks)}.`,
  'cannot-tell-apart': () => 'No podrías distinguirlas.',
  'left-codes': ({ count }) => `Sus marcas dejaron un montón de ${codeCount(count)}.`,
  'too-many-to-corner': ({ tries }) =>
    `Son demasiadas para ${masculine(tries)} ${agreeing(tries, 'intento', 'intentos')}.`,
  'back-at-row': ({ row }) => `Prueba otra cosa en la fila ${row + 1}.`,
  'if-code-were': ({ code }) => `Supón que la clave es ${codeText(code)}.`,
  'row-would-get': ({ row, marks }) =>
    `Entonces la fila ${row + 1} ${withMarks('tendría', marks)}.`,
  'but-row-got': ({ marks }) => `Pero ${withMarks('tiene', marks)}.`,
  'not-the-code': () => 'Así que esa no es la clave.',
  'could-be-code': ({ code }) => `La clave aún podría ser ${codeText(code)}.`,
  'still-open': ({ symbol, slots }) =>
    `El ${symbolText(symbol)} aún puede estar en ${slotList(slots)}.`,
  'still-possible': ({ symbol }) => `El ${symbolText(symbol)} aún puede estar en la clave.`,
  'noted-certain': ({ symbol, slots }) =>
    `Tus notas dan por seguro el ${symbolText(symbol)} en ${slotList(slots)}.`,
  'noted-struck': ({ symbol, slots }) =>
    `Tus notas tachan el ${symbolText(symbol)} de ${slotList(slots)}.`,
  'rows-rule-out': ({ rows }) =>
    `${capitalised(rowList(rows))} lo ${agreeing(rows.length, 'descarta', 'descartan')}.`,
  'not-proved': () => 'Las filas no demuestran eso.',
  'note-taken-back': () => 'Así que quita esa nota.',
};
