import type { Catalogue } from '../catalogue';
import { counted } from './grammar';

const inSeconds = (count: number): string => counted(count, { one: 'segundo', other: 'segundos' });

export const settings: Catalogue['settings'] = {
  title: 'Ajustes',
  presets: { off: 'Sin efectos', monitor: 'Monitor', television: 'Televisor', worn: 'Tele vieja' },
  layouts: { large: 'Grande', original: 'Original' },
  layoutNow: { large: 'Diseño grande.', original: 'Diseño original.' },
  noLevel: 'Nada',
  usualLevel: ({ level }) => `Lo normal es ${level}.`,
  needsEffects: 'No hace nada en una imagen sin efectos.',
  machineNote: 'Tu partida se conserva.',

  controls: {
    title: 'Controles',
    keysTitle: 'Teclas',
    buttonsTitle: 'Botones',
    lastPressed: 'Has pulsado',
    heldNow: 'Sigues pulsando',
    padsNote: 'Apágalos si el cursor se va solo.',
    padsNoteOnPad: 'Cámbialo con teclado o ratón.',
    padsAreOff: 'Mandos desactivados: no responden palancas ni botones.',
    unchanged: 'Sin cambios',
  },

  commands: {
    fire: 'Fuego',
    up: 'Arriba',
    down: 'Abajo',
    left: 'Izquierda',
    right: 'Derecha',
    erase: 'Borrar',
    repeat: 'Repetir fila',
    menu: 'Inicio',
    switch: 'Otra máquina',
    hint: 'Pista',
    aids: 'Tutor',
    notes: 'Notas',
    fill: 'Rellenar fila',
    hold: 'Fijar casilla',
    flag: 'Señalar fila',
    daily: 'Reto',
    layout: 'Otro diseño',
    'close-up': 'Primer plano',
    'default-mode': 'Clásico',
    course: 'Curso',
    again: 'Jugar otra',
    exit: 'Salir',
    scroll: 'Otras filas',
  },

  binding: {
    pressKey: ({ seconds }) =>
      `Pulsa la nueva tecla, o espera ${inSeconds(seconds)} para dejar la de antes.`,
    pressButton: ({ seconds }) =>
      `Pulsa el nuevo botón, o espera ${inSeconds(seconds)} para dejar el de antes.`,
    ifInUse: {
      keyboard: 'Si la tecla ya se usa, pierde su acción anterior.',
      pad: 'Si el botón ya se usa, se intercambia con este.',
    },
    fixedKey: ({ key }) => `La tecla ${key} no se puede cambiar.`,
    neededButton: {
      only: 'Ese es tu botón de Fuego. Dispara antes con otro.',
      fire: 'Ese es tu botón de Fuego. Asigna antes otro a Fuego.',
      erase: 'Ese es tu botón de Borrar. Asigna antes otro a Borrar.',
    },
  },
};
