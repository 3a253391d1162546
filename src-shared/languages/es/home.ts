import type { Catalogue } from '../catalogue';

export const home: Catalogue['home'] = {
  title: 'Inicio',
  startHere: '¡Empieza!',
  oneMinute: 'Un minuto',
  backToResult: 'Volver al resultado',
  newGame: 'Nueva partida',
  inPlaceOf: ({ game }) => `Deja la actual (${game}).`,
  stories: {
    spectrum:
      'Alguien lo escribió en BASIC para el Spectrum, y su nombre se ha perdido. Cada cifra era una ficha de un color, y al teclear la cuarta se jugaba la fila. Cada marca tenía su pitido, más agudo el de la exacta.',
    atari:
      'Ryan Collins escribió GozMind en 2014 para el Atari 800XL, en solo diez líneas de BASIC. La palanca ponía uno de seis signos en cada casilla, y Fuego jugaba la fila. Un asterisco era una marca exacta, y una O, una cercana.',
  },
  help: {
    title: 'Cómo jugar',
    lessons: {
      noMarks:
        'Adivina la clave. Aquí se ve, pero al jugar, no.\n\nSin marcas: no tiene ninguno de estos.',
      exact: '■ es una marca exacta: símbolo correcto y bien colocado.\n\nLa ha dado el {2}.',
      near: '□ es una marca cercana: símbolo correcto, pero mal colocado.\n\nEl {5} va en la casilla 2.',
      order: 'Las marcas no señalan casillas: ■ siempre va primero.\n\nAquí la ha dado el {4}.',
      win: ({ count }) =>
        `Con cuatro ■, ¡clave descifrada!\n\nTienes ${count} intentos, y notas para tachar lo que descartes.`,
    },
  },
  credits: {
    title: 'Créditos',
    originals: 'Basado en Codebreaker, de autor anónimo, y en GozMind, de Ryan Collins.',
    fonts: 'Fuentes: Barlow, de Jeremy Tribby, y Michroma, de Vernon Adams (SIL OFL).',
    translation: 'Español y polaco: traducidos por IA.',
    licence: 'Software libre, licencia MIT. Sin relación con los fabricantes de las máquinas.',
  },
  freePlay: {
    noRepeats: ({ size }) => `${size} sin repetir`,
    wholeGame: 'Partida entera',
    puzzle: 'Enigma',
    whatPuzzleIs: 'Enigma: unas filas y un intento.',
    grades: {
      easy: { name: 'Enigma fácil', note: 'Basta con ir fila por fila.' },
      medium: { name: 'Enigma medio', note: 'Hay que comparar dos filas.' },
      hard: { name: 'Enigma difícil', note: 'Hay que suponer y comprobar.' },
    },
    lockHasNoPuzzles: 'Este cerrojo no tiene enigmas.',
    boardHasNoPuzzles: 'Este tablero no tiene enigmas.',
    lockHasOwnBoards: 'Con este cerrojo no se puede.',
    refused: '¡No!',
  },
  ownBoard: { title: 'Tu propio tablero', lead: 'Cambia las reglas a tu gusto.' },
  giveUp: {
    title: '¿Te rindes?',
    practice: 'Tienes una práctica a medias. Si empiezas otra partida, la dejas sin perder nada.',
  },
  underWay: {
    title: 'Partidas en curso',
    continue: ({ game }) => `Seguir: ${game}`,
    continueCode: ({ game }) => `Seguir con ${game}`,
    waits: 'Sigue donde la dejaste.',
    beside: ({ game }) => `${game}, aparte de la tuya.`,
  },
};
