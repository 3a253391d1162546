import type { Catalogue } from '../catalogue';

export const pages: Catalogue['pages'] = {
  presses: {
    arrows: 'Flechas',
    dPad: 'Cruceta',
    screen: 'Pantalla',
    letters: 'Letras',
    leftAndRight: 'Izq., der.',
    upAndDown: 'Arriba, abajo',
    anyKey: 'Una tecla',
    anyButton: 'Un botón',
    fire: 'Fuego',
    rightClick: 'Clic der.',
    click: 'Clic',
    holding: ({ button }) => `Mantén ${button}`,
    drawnKey: ({ letter }) => `Tecla ${letter}`,
  },
  effects: {
    select: 'Moverse',
    clickChoice: 'Clic en una opción',
    bind: 'Asignar',
    type: 'Escribir',
    change: 'Cambiar',
    choose: 'Elegir',
    erase: 'Borrar',
    back: 'Atrás',
    otherMachine: 'Otra máquina',
  },
  tips: { choose: 'elegir', change: 'cambiar', next: 'seguir', erase: 'borrar', back: 'atrás' },
  looking: 'Buscando...',
  done: 'Hecho',
  fileTasks: {
    'reading-history': 'Leyendo el historial...',
    'writing-file': 'Escribiendo el archivo...',
    'reading-backup': 'Comprobando la copia...',
    'writing-history': 'Añadiendo sus partidas...',
  },
};
