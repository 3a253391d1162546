import type { Catalogue } from '../catalogue';
import { counted, formFor, listed, number } from './grammar';

export const records: Catalogue['records'] = {
  counting: 'Contando...',
  unreadable:
    'No se ha podido leer un archivo guardado, y puede que falten partidas. Vuelve a mirar en un momento.',
  trophies: {
    stars: { label: 'Estrellas', howToWin: 'Pasa un nivel' },
    streak: { label: 'Racha diaria', howToWin: 'Gana un reto' },
    run: { label: 'Mejor golpe', howToWin: 'Acaba un golpe' },
    rivals: { label: 'Robots batidos', howToWin: 'Vence a un robot' },
    skill: { label: 'Destreza', howToWin: 'Juega a solas' },
  },
  notes: {
    stars: ({ count }) =>
      `El curso da hasta ${counted(count, { one: 'estrella', other: 'estrellas' })}.`,
    streak: 'Retos ganados seguidos. Mira el calendario.',
    runs: ({ count }) => `${counted(count, { one: 'golpe', other: 'golpes' })}. Mira los mejores.`,
    oldRun: 'Del Golpe antiguo. Mira los mejores.',
    beaten: ({ names }) => `Has vencido a ${listed(names)}.`,
    duels: ({ count }) => `${counted(count, { one: 'duelo', other: 'duelos' })}. Mira el balance.`,
    skill: 'Sobre 100, en partidas sin ayuda.',
  },
  filter: {
    any: {
      mode: 'Todos',
      board: 'Todos',
      lock: 'Todos',
      machine: 'Todas',
      help: 'Con o sin',
      result: 'Todos',
    },
    allGames: 'Todas',
    mainModes: 'Modos principales',
    noLock: 'Sin cerrojo',
    assisted: 'Con ayuda',
    unaided: 'Sin ayuda',
    won: 'Ganadas',
    notWon: 'No ganadas',
    mode: ({ name }) => `Modo ${name}`,
    board: ({ name }) => `Tablero ${name}`,
    andMore: ({ name, count }) => `${name} y ${count} más`,
    matching: 'Partidas',
    counted: 'En estadísticas',
    scope: ({ names }) => `Modos principales: ${listed(names)}. Las prácticas no cuentan.`,
  },
  statistics: {
    played: 'Partidas',
    won: 'Ganadas',
    robotWon: 'Ganó el robot',
    mean: 'Intentos (media)',
    meanAndOptimum: 'Media / óptimo',
    bestStreak: 'Mejor racha',
    bestTime: 'Mejor tiempo',
    chart: 'Victorias por número de intentos',
    empty:
      'Aún no hay partidas que cuenten aquí. Los golpes, duelos y niveles tienen sus propios trofeos.',
    assistedLeftOut: ({ count }) =>
      `Sin contar ${counted(count, { one: 'partida', other: 'partidas' })} con ayuda.`,
    leftOut: ({ count }) =>
      `Sin contar ${counted(count, { one: 'partida', other: 'partidas' })} del historial.`,
  },
  history: {
    heads: { date: 'Fecha', game: 'Partida', result: 'Resultado', skill: 'Destr.' },
    help: 'ayuda',
    robot: 'Robot',
    friend: 'Amigo',
    skill: ({ skill }) => `destreza ${skill}`,
    practice: 'práctica',
    assisted: 'con ayuda',
    page: ({ page, count }) => `${number(page)} de ${number(count)}`,
    empty: 'Aún no has terminado ninguna partida.',
    noMatch: 'Ninguna partida pasa el filtro.',
    row: ({ row }) => `Fila ${row}`,
    code: 'Clave',
    copyGameCode: 'Copiar el código',
  },
  skill: {
    title: ({ skill }) => `Destreza ${skill}`,
    empty: 'Termina una partida sin ayuda y verás aquí tu destreza y lo que más se te escapa.',
    chart: ({ count }) =>
      `Sobre 100, en ${counted(count, { one: 'partida', other: 'partidas' })} sin ayuda`,
    grading: ({ graded, count }) => `Evaluando: ${graded} de ${count}...`,
    trendNeeds: ({ count }) =>
      formFor(count, {
        one: 'Falta 1 partida para ver la tendencia.',
        other: `Faltan ${count} partidas para ver la tendencia.`,
      }),
    steady: 'Estable.',
    rising: ({ before, now }) => `Sube de ${before} a ${now}.`,
    falling: ({ before, now }) => `Baja de ${before} a ${now}.`,
    mostMissed: ({ name, count }) =>
      `Lo que más se te escapa: "${name}", ${counted(count, { one: 'vez', other: 'veces' })}.`,
    weakGuesses: ({ count }) =>
      `Ningún despiste. ${counted(count, { one: 'intento flojo', other: 'intentos flojos' })}.`,
    flawless: 'Ningún despiste.',
    mistakes: ({ count }) =>
      `${counted(count, { one: 'posición', other: 'posiciones' })} de tus partidas.`,
    noMistakes: 'No tienes fallos que practicar.',
    tape: 'Enseña lo que más se te escapa.',
  },
};
