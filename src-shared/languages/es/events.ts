import type { Catalogue } from '../catalogue';
import { capitalised } from '../grammar';
import { counted, listed, number } from './grammar';

const NOTES = { open: 'posible', struck: 'tachado', certain: 'seguro' };

export const events: Catalogue['events'] = {
  shown: {
    heldBack: ({ rows }) =>
      rows.length > 1
        ? `Las filas ${listed(rows.map(String))} la descartan. Insiste para jugarla.`
        : `La fila ${listed(rows.map(String))} descarta esa clave. Insiste para jugarla.`,
    repeatsRow: ({ row }) => `Es igual que la fila ${row}. Insiste para jugarla.`,
    takenBack: ({ row }) => `Fila ${row} deshecha.`,
    estimatedGuess: 'Buen intento (estimado).',
    bestGuess: 'Este es el mejor intento.',
    bestThoughWrong: 'El mejor, sin ser la clave.',
    keyPlaysIt: ({ key }) => `Juégalo con ${key}.`,
    clickPlaysIt: 'Clic aquí para jugarlo.',
    graded: ({ row, verdict }) => `Fila ${row}: ${verdict}.`,
    leaves: ({ count }) => `Deja ${counted(count, { one: 'clave', other: 'claves' })}.`,
    luckyShot: ({ count }) => `Era 1 entre ${number(count)}.`,
    secretSet: ({ gameCode }) => `Clave lista. Cede el sitio o envía el código ${gameCode}.`,
    resultCopied: 'Resultado copiado.',
    lapsed: ({ title }) => `${title}: perdido por no acabarlo a tiempo.`,
    pastDaily: ({ day }) => `Reto ${day}, como práctica.`,
    codeWasSeen: 'Ya has visto esta clave: el reto será una práctica.',
    pastMistake: ({ code }) => `Aquí jugaste ${code} sin ver un indicio. Prueba otra vez.`,
    heeded: 'Bien visto.',
    missedAgain: 'El mismo despiste.',
    ownGameWaited: 'Tu partida te esperaba.',
    layoutForClassic: {
      large: 'El Clásico usará el diseño Grande.',
      original: 'El Clásico usará el diseño Original.',
    },
    robotIsStuck: 'El robot se ha atascado. Empieza otra partida.',
  },
  spoken: {
    played: ({ row, code, marks }) => `Fila ${row}: ${code}. ${capitalised(marks)}.`,
    markedLate: ({ row, marks }) => `La fila ${row} recibe ${marks}.`,
    filled: ({ code }) => `Tu fila es ${code}.`,
    held: ({ slot }) => `Casilla ${slot} fijada.`,
    letGo: ({ slot }) => `Casilla ${slot} suelta.`,
    flagged: ({ row }) => `Fila ${row} señalada.`,
    noneFlagged: 'Ninguna fila señalada.',
    notedInSlot: ({ symbol, state, slot }) =>
      `Símbolo ${symbol} ${NOTES[state]} en la casilla ${slot}.`,
    notedInCode: ({ symbol, state }) => `Símbolo ${symbol} ${NOTES[state]} en toda la clave.`,
    proposed: ({ row, code }) => `Intento ${row}: ${code}. Pon sus marcas.`,
  },
};
