import type { Catalogue } from '../catalogue';

export const cabinet: Catalogue['cabinet'] = {
  power: 'Encendido',
  home: 'Inicio',
  mute: 'Silencio',
  legends: { machine: 'Máquina', system: 'Sistema', layout: 'Diseño', volume: 'Volumen' },
  names: {
    panel: 'Panel de control',
    layoutSwitch: 'Diseño original',
    card: 'Tarjeta de instrucciones',
    exact: 'Marca exacta',
    near: 'Marca cercana',
  },
  marks: { exact: 'Correcto y en su sitio', near: 'Correcto, mal colocado' },
  print: {
    cassette: 'Casete 48K',
    side: 'Cara A',
    diskette: 'Disquete 1',
    sleeve: 'No doblar',
    diskBox: 'Archivador',
  },
};
