import type { Catalogue } from '../catalogue';
import { counted, formFor, listed, number, percent } from './grammar';

const steps = (count: number): string => counted(count, { one: 'paso', other: 'pasos' });

export const review: Catalogue['review'] = {
  verdicts: {
    won: 'Descifrada',
    sound: 'Bien jugado',
    'weak-question': 'Intento flojo',
    'missed-deduction': 'Despiste',
    'lost-chance': 'Arriesgado',
    repeated: 'Intento repetido',
  },
  outcomes: {
    outOfReach: ({ row }) => `La fila ${row} no podía llegar a la única candidata.`,
    missedTheOnly: ({ row }) => `La fila ${row} no dio con la única candidata.`,
    waited: ({ row }) => `Las marcas de la fila ${row} llegaron después.`,
    leftLate: ({ row, before, after }) =>
      `Con sus marcas, la fila ${row} dejó ${number(after)} de ${number(before)} candidatas.`,
    left: ({ row, before, after }) =>
      `La fila ${row} dejó ${number(after)} de ${number(before)} candidatas.`,
    wasTheOnly: ({ row }) => `La fila ${row} era la única candidata.`,
    wasOneOf: ({ row, before }) => `La fila ${row} era una de ${number(before)} candidatas.`,
  },
  tryAgainFromHere: 'Repetir desde aquí',
  narrow: { 'try-again': 'Repetir', 'show-piles': 'Montones', 'skill-and-luck': 'Destreza' },
  piles: {
    title: ({ row }) => `Montones: fila ${row}`,
    yours: 'Tú',
    robots: 'Robot',
    best: 'Mejor',
    note: 'Las claves de un montón dan las mismas marcas.',
  },
  grounds: {
    same: 'El tutor habría jugado lo mismo.',
    won: 'Acertó, así que los montones dan igual.',
    asGood: 'Al final, los dos necesitan casi los mismos intentos.',
    repeated: ({ row }) => `Era igual que la fila ${row}, así que no reveló nada nuevo.`,
    smallerPiles: ({ best }) => `${best} hace montones más pequeños, así que revela más.`,
    morePiles: ({ best }) => `${best} hace más montones, así que revela más.`,
    easierPiles: ({ best }) => `${best} hace montones más fáciles de repartir después.`,
    couldWin: ({ best }) => `${best} era una candidata, así que podía ganar.`,
    onlySuspect: ({ best }) => `${best} era ya la única candidata.`,
    closer: ({ best }) => `${best} se acercaba más a la única candidata.`,
    chances: ({ best, bestShare, playedShare }) =>
      `${best} gana el ${percent(bestShare)} de las veces, y este intento, el ${percent(playedShare)}.`,
    sureToWin: ({ best }) => `${best} ganaba seguro.`,
    bestFinds: ({ best, found, suspects }) =>
      `${best} halla a tiempo ${number(found)} de las ${number(suspects)} candidatas.`,
    playedFinds: ({ found, suspects }) =>
      `Este intento halla a tiempo ${number(found)} de ${number(suspects)}.`,
  },
  slips: {
    misplaced: ({ row, symbol, slot }) => `La fila ${row} puso el ${symbol} en la casilla ${slot}.`,
    used: ({ row, symbol }) => `La fila ${row} usó el ${symbol}.`,
    tooMany: ({ row, symbol }) => `A la fila ${row} le sobraba algún ${symbol}.`,
    leftOut: ({ row, symbol }) => `La fila ${row} no usó el ${symbol}.`,
    tooFew: ({ row, symbol }) => `A la fila ${row} le faltaba algún ${symbol}.`,
    shownByRows: 'Era un error, según las filas anteriores.',
    shownByTool: 'Era un error, según tu herramienta.',
  },
  solution: {
    title: 'Solución',
    misfit: ({ guess, rows }) =>
      formFor(rows.length, {
        one: `${guess} no encaja con la fila ${listed(rows.map(String))}.`,
        other: `${guess} no encaja con las filas ${listed(rows.map(String))}.`,
      }),
    toTheCode: ({ count }) => `La clave sale en ${steps(count)}.`,
    toTheNotes: ({ count }) => `Todo lo que se puede tachar sale en ${steps(count)}.`,
  },
  start: 'Antes',
  step: ({ step, count }) => `${step} de ${count}`,
  sum: {
    caption: 'Intentos, de media',
    perfectPlay: 'Con juego perfecto',
    goodPlay: 'Con buen juego',
    tool: { saved: 'El equipo ahorró', cost: 'El equipo costó' },
    luck: { saved: 'La suerte ahorró', cost: 'La suerte costó' },
    dodging: { saved: 'Su huida ahorró', cost: 'Su huida costó' },
    inAll: 'En total',
    unsolved: ({ played, needed }) =>
      `Es decir, ${counted(played, { one: 'jugado', other: 'jugados' })} y ${number(needed, 2)} que faltaban.`,
    noSkill: 'Sin terminar, no se mide la destreza.',
    luckRating: ({ rating }) => `Suerte con las marcas: ${rating}.`,
    estimates: 'Las cifras son aproximadas.',
  },
  guesser: {
    player: {
      choices: 'Tu juego costó',
      took: 'Necesitaste',
      skill: ({ skill }) => `Tu destreza, sin contar la suerte: ${skill} de 100.`,
    },
    robot: {
      choices: 'Su juego costó',
      took: 'Necesitó',
      skill: ({ skill }) => `Destreza del robot, sin contar la suerte: ${skill} de 100.`,
    },
  },
  boards: {
    open: ({ name }) => `Analizar: ${name}`,
    noGuess: 'Aquí no hubo ningún intento.',
    notKept: 'Sus filas no se guardaron.',
    onlyLastKept: 'Una versión anterior solo guardó el último tablero.',
    firstLost: ({ count }) =>
      formFor(count, {
        one: 'Una versión anterior no guardó el primer tablero.',
        other: `Una versión anterior no guardó los ${count} primeros tableros.`,
      }),
  },
};
