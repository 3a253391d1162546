import type { Catalogue } from '../catalogue';
import { counted } from './grammar';

export const card: Catalogue['card'] = {
  devices: { keyboard: 'Teclado', pad: 'Mando', pointer: 'Ratón' },
  about: {
    game: {
      heading: 'El juego',
      words: 'Hay una clave oculta. Prueba una fila de símbolos, lee sus marcas y vuelve a probar.',
    },
    daily: {
      heading: 'El reto',
      words: 'Cada día, la misma clave para todo el mundo. Una sola partida, y sin ayuda.',
    },
    course: {
      heading: 'Aprender',
      words: 'El curso enseña las ideas de una en una. El tutor razona cada pista.',
    },
    run: {
      heading: 'El Golpe',
      words:
        'Nueve cajas y una sola reserva de intentos. Cada una da una herramienta o más intentos.',
    },
    duel: {
      heading: 'Duelos',
      words: 'Un bando oculta una clave y el otro la descifra. Cuantos menos intentos, mejor.',
    },
    records: {
      heading: 'Récords',
      words: 'Cada partida que acabas se guarda. Puedes analizarla o volver a jugarla.',
    },
    workshop: {
      heading: 'El mueble',
      words: 'Tus ajustes y partidas se guardan solos, y no salen de este ordenador.',
    },
    warning: {
      heading: 'Atención',
      words: 'Lee la pantalla antes de seguir. Nada cambia hasta que elijas.',
    },
  },
  rules: {
    guess: ({ pegs, count }) =>
      `Descifra la clave de ${pegs} símbolos en ${counted(count, { one: 'intento', other: 'intentos' })}. Las marcas te guían:`,
    puzzle: ({ pegs }) =>
      `Solo una clave de ${pegs} símbolos encaja con las filas. Tienes un intento.`,
    strikes: 'Tacha en las notas todo lo que descartan las filas. Sus marcas:',
    watching: ({ pegs }) => `El robot busca la clave de ${pegs} símbolos. Las marcas lo guían:`,
    hideForRobot: ({ pegs }) =>
      `Oculta una clave de ${pegs} símbolos. Las marcas guiarán al robot:`,
    hideForFriend: ({ pegs }) =>
      `Oculta una clave de ${pegs} símbolos. Las marcas guiarán a tu rival:`,
    marks: ({ pegs }) =>
      `Piensa una clave de ${pegs} símbolos. Pon las marcas a cada intento del robot:`,
  },
  presses: {
    directions: 'Direcciones',
    rightStick: 'Palanca R',
    lastDigit: '4.ª cifra',
    notes: 'Notas',
    slots: 'Casillas',
    drawnKeys: 'Teclas',
    drawnMarkKeys: 'Teclas 1, 2',
  },
  effects: {
    switchOn: 'Encender',
    skipLoading: 'Saltar la carga',
    selectCell: 'Moverse',
    strikeSymbol: 'Tachar símbolo',
    clickToStrike: 'Clic: tachar',
    stepNote: 'Cambiar nota',
    backToRow: 'Volver a la fila',
    playsRow: 'Juega la fila',
    clickToChange: 'Clic: cambiar',
    typeSymbol: 'Poner símbolo',
    clickToType: 'Clic: escribir',
    addMark: 'Poner marca',
  },
  steering: {
    symbols: {
      across: 'Casilla',
      upright: 'Símbolo',
      both: 'Casilla, símbolo',
      dial: 'Poner símbolo',
    },
    marks: { across: 'Hueco', upright: 'Marca', both: 'Hueco, marca', dial: 'Poner marca' },
  },
};
