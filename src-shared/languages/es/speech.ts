import type { Catalogue } from '../catalogue';
import { counted, listed, number } from './grammar';

const NOTE_STATES = { open: 'posible', struck: 'tachado', certain: 'seguro' };

export const speech: Catalogue['speech'] = {
  symbols: {
    spectrum: {
      1: 'azul',
      2: 'rojo',
      3: 'magenta',
      4: 'verde',
      5: 'cian',
      6: 'amarillo',
      7: 'blanco',
      8: 'amarillo y rojo',
      9: 'blanco y magenta',
      10: 'cian y verde',
    },
    atari: {
      1: 'exclamación',
      2: 'almohadilla',
      3: 'dólar',
      4: 'porcentaje',
      5: 'ámpersand',
      6: 'arroba',
      7: 'interrogación',
      8: 'más',
      9: 'igual',
      10: 'barra',
    },
  },
  symbolWithEnding: ({ name, ending }) => `${name}${ending}`,
  loneMark({ mark, after }) {
    const kind = { exact: 'exacta', near: 'cercana' }[mark];
    return /^(dos|tres|cuatro|cinco|seis|más|menos|tantas|las|sus)$/i.test(after)
      ? `marcas ${kind}s`
      : `marca ${kind}`;
  },
  signs: {
    exact: 'marca exacta',
    near: 'marca cercana',
    none: 'sin marca',
    hidden: 'oculto',
    ruledOut: 'descartado',
    star: 'estrella',
  },
  stars: ({ count, most }) => `${count} de ${most} estrellas`,
  marks: {
    exact: ({ count }) => counted(count, { one: 'exacta', other: 'exactas' }),
    near: ({ count }) => counted(count, { one: 'cercana', other: 'cercanas' }),
    order: { higher: 'la clave es mayor', lower: 'la clave es menor' },
    waiting: 'marcas pendientes',
    refused: 'no vale',
  },

  standby: {
    boot: 'Cargando. Pulsa una tecla para saltar la carga.',
    off: 'Máquina apagada. Cualquier tecla la enciende.',
  },
  parts: {
    board: 'Tablero',
    controls: 'Controles',
    rows: 'Intentos',
    notes: 'Notas',
    pastNotes: 'Lo que se sabía entonces',
    secret: 'Clave secreta',
    gameOver: 'Fin de la partida',
    fittingCodes: 'Las claves que encajaban al principio',
    dailies: 'Tus retos',
  },

  board: {
    toWin: ({ stars }) => `En juego: ${stars}.`,
    robotGuesses: ({ code }) => `El robot prueba ${code}.`,
    type: ({ symbol }) => `Poner ${symbol}`,
    goHome: 'Ir a Inicio',
    button: ({ name }) => `Botón ${name}`,
    uncovered: ({ slot, symbol }) => `La casilla ${slot} de la clave es ${symbol}`,
  },
  slot: {
    name: ({ slot }) => `Casilla ${slot}`,
    empty: 'vacía',
    filled: 'llena',
    againstNotes: 'Contradice tus notas',
    held: 'Fijada',
    changed: 'Cambiada',
  },
  row: {
    flagged: 'Señalada',
    lied: 'Mintió. Marcas verdaderas',
    codesLeft: ({ count }) => `Claves restantes: ${number(count)}`,
  },
  notes: {
    strikeEverywhere: ({ symbol }) => `Tachar ${symbol} en toda la clave`,
    cell: ({ symbol, slot, state }) => `${symbol} en la casilla ${slot}: ${NOTE_STATES[state]}`,
    counted: ({ count }) => `La clave tiene ${count}.`,
  },

  page: {
    poster: 'Un dibujo se carga en pantalla mientras suena una melodía.',
    chart: ({ values }) =>
      `De lo más antiguo a lo más reciente: ${listed(values.map((value) => number(value)))}.`,
    example: 'Por ejemplo:',
    exampleCode: ({ code }) => `Por ejemplo, la clave es ${code}`,
    crowd: 'Son demasiadas para enumerarlas.',
    yourCode: ({ code }) => `Tu clave es ${code}.`,
    coveredCode: 'Tu clave está tapada.',
  },
  run: {
    floor: ({ floor }) => `Planta ${floor}`,
    unknownSafe: 'Una caja',
    cracked: ({ guesses }) =>
      `caja abierta en ${counted(guesses, { one: 'intento', other: 'intentos' })}`,
    par: ({ par }) => `par ${par}`,
    states: { failed: 'sin abrir', here: 'estás aquí', ahead: 'más adelante' },
  },
  duel: {
    says: ({ name, line }) => `${name} dice: ${line}`,
    suspects: ({ name, count }) =>
      `${name} tiene ${counted(count, { one: 'candidata', other: 'candidatas' })}.`,
    noTurn: ({ name }) => `${name}: aún sin jugar.`,
    score: ({ name, total, rounds }) =>
      `${name}: ${total} en total. Por rondas: ${rounds.join(', ')}.`,
  },
};
