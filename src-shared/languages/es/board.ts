import type { Catalogue } from '../catalogue';
import { counted, listed } from './grammar';

const symbols = ({ pegs, repeats }: { pegs: number; repeats: boolean }): string =>
  repeats ? `${pegs} símbolos, vale repetir` : `${pegs} símbolos distintos`;

export const board: Catalogue['board'] = {
  goals: {
    find: (shape) => `Halla la clave: ${symbols(shape)}.`,
    hide: (shape) => `Oculta tu clave: ${symbols(shape)}.`,
    set: (shape) => `Pon una clave: ${symbols(shape)}.`,
    mark: ({ pegs, repeats, code }) =>
      `Piensa ${pegs} de ${code}, ${repeats ? 'vale repetir' : 'sin repetir'}. Puntúa mi fila.`,
    puzzle: 'Solo encaja una clave. Tienes un intento.',
    oneCodeFits: 'Solo encaja una.',
    noRepeats: 'Sin repetir.',
  },
  legend: {
    exact: ['correcto', 'en su sitio'],
    near: ['correcto', 'mal colocado'],
    none: ['mal colocado', 'o no está'],
    higher: ['clave mayor'],
    lower: ['clave menor'],
  },
  progress: {
    guess: ({ current, most }) => `Intento ${current}/${most}`,
    hiding: '¡Sin mirar!',
    setting: 'Tu clave',
    won: ({ count }) => `¡Ganas en ${count}!`,
    robotWon: ({ count }) => `¡La saqué en ${count}!`,
  },
  beside: {
    counter: 'Intento',
    lastGuess: ['Queda', 'uno'],
    code: '◂ Clave',
    supposed: '◂ Sería',
    suggested: '◂ Esta',
    holding: '◂ Fijar',
    plays: '◂ y ya',
    waiting: 'luego',
    noMarks: 'nada',
    cracked: '¡BINGO!',
  },
  slotNames: ['1ª', '2ª', '3ª', '4ª', '5ª', '6ª'],
  againstNotes: 'Contra tus notas',
  changesLeft: ({ count, most }) => `Cambios libres: ${count}/${most}`,
  changesTooMany: ({ count }) => `${counted(count, { one: 'cambio', other: 'cambios' })} de más`,
  wasTheCode: ({ code }) => `${code} era la clave`,
  theCode: ({ code }) => `La clave: ${code}`,
  boot: { greeting: 'Ordenador personal Cabinet 48K', motto: 'Diez intentos. Una clave.' },
  clash: {
    title: 'No cuadra',
    question: ({ rows }) =>
      rows.length > 1
        ? `Ninguna clave encaja con las filas ${listed(rows.map(String))}. ¿Cuál está mal?`
        : `Ninguna clave encaja con la fila ${listed(rows.map(String))}.`,
    row: ({ row }) => `Fila ${row}`,
    correct: ({ row }) => `Corrige la fila ${row}`,
    laterRowsGo: 'Se deshacen las filas que ya no cuadren.',
    allAgree: 'Ahora cuadran todas las filas.',
  },
};
