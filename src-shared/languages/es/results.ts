import type { Catalogue } from '../catalogue';

export const results: Catalogue['results'] = {
  practice: 'Práctica',
  bulls: 'Toros',
  underWay: {
    own: ({ name }) => `Tienes una partida a medias (${name}).`,
    friends: ({ name }) => `Tienes a medias la partida ${name}.`,
    wouldBeLost: 'Si empiezas otra, contará como perdida.',
    wouldBeDropped: 'Si empiezas otra, se descarta y no cuenta.',
  },
  gameCodeComesLater: 'En una práctica, se ve al final.',
  assisted: 'Cuenta como partida con ayuda.',
  helpAssists: 'Contará como partida con ayuda.',
  headlines: {
    praise: { 1: '¡Descifrada!', 2: '¡Muy bien!', 3: '¡Genial!', 4: '¡Magistral!' },
    givenUp: 'Abandonada.',
    outOfGuesses: 'Sin intentos.',
    puzzleLost: 'No era esa.',
    robotWon: '¡La tengo!',
    robotLost: '¡Me ganaste!',
  },
  outcomes: {
    won: ({ guesses }) => `A la ${guesses}ª`,
    lost: 'Derrota',
    givenUp: 'Abandono',
    robotWon: ({ guesses }) => `Tardó ${guesses}`,
    robotLost: 'Resistió',
  },
  spoken: {
    won: '¡La has descifrado!',
    robotWon: 'El robot la ha descifrado.',
    code: ({ code }) => `La clave era ${code}.`,
  },
  facts: {
    guesses: 'Intentos',
    time: 'Tiempo',
    streak: 'Racha',
    skill: 'Destreza',
    luck: 'Suerte',
    practice: { name: 'Partida', value: 'práctica' },
    assisted: { name: 'Partida', value: 'asistida' },
  },
  estimate: ({ skill }) => `~${skill}`,
  luck: { veryBad: 'pésima', bad: 'mala', even: 'normal', good: 'buena', veryGood: 'óptima' },
  records: {
    guesses: '¡Tu mejor resultado!',
    time: '¡Tu mejor tiempo!',
    streak: '¡Tu mejor racha!',
  },
  fib: {
    none: 'Ninguna fila mintió.',
    caught: ({ row }) => `¡Pillaste la fila ${row}!`,
    missed: ({ row }) => `La fila ${row} mintió.`,
  },
  dailies: 'Intentos por reto',
};
