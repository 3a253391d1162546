import type { Catalogue } from '../catalogue';
import type { Count } from '../grammar';
import { counted, formFor, listed, number } from './grammar';

const games = ({ count }: Count): string => counted(count, { one: 'partida', other: 'partidas' });
const omitted = ({ count, name }: Count & { name: string }): string =>
  count === 1 ? `1 partida (${name})` : games({ count });

const leftOut = (them: Count & { name: string }): string =>
  `${formFor(them.count, { one: 'Se omite', other: 'Se omiten' })} ${omitted(them)}`;

export const files: Catalogue['files'] = {
  title: 'Tus datos',
  jobs: {
    export: 'Exportar',
    backup: 'Copia',
    reset: 'Borrar',
    restore: 'Restaurar',
    rescue: 'Guardar aparte',
  },
  working: 'Un momento...',
  done: 'Hecho',
  notDone: 'Sin cambios',
  savedAs: {
    export: 'Se ha guardado en',
    backup: 'Se ha guardado en',
    reset: 'Récords borrados. Su copia está en',
    rescue: 'Podrás restaurarlas desde',
  },

  reset: {
    title: '¿Borrar récords?',
    warning:
      'Se borran el historial, las estadísticas, tus estrellas, los mejores golpes y los duelos. Queda una copia, que verás en Restaurar.',
  },

  restore: {
    title: 'Restaurar',
    effect: 'La copia suma sus partidas a las tuyas y sustituye tus ajustes.',
    noneFound: 'No hay copias en Documentos ni en la carpeta del juego.',
    unlisted: ({ folders }) => `No se puede buscar en ${listed(folders)}`,
    occasions: {
      reset: { name: 'Borrado', note: 'De un borrado.' },
      rescue: { name: 'Rescate', note: 'De un rescate.' },
    },
    games,
    holds: ({ count }) => `${counted(count, { one: 'terminada', other: 'terminadas' })}.`,
    restored: ({ count }) =>
      `Copia restaurada, con ${counted(count, { one: 'partida terminada', other: 'partidas terminadas' })} que no tenías.`,
    leftOut: {
      'ended-differently': (them) => `${leftOut(them)} con otro final aquí.`,
      'over-here': (them) => `${leftOut(them)} que ya has terminado.`,
      'played-differently': (them) => `${leftOut(them)} con otras jugadas aquí.`,
      'slot-taken': (them) => `${leftOut(them)} en curso; ya tienes otra.`,
      'now-practice': (them) =>
        `${formFor(them.count, { one: 'Pasa', other: 'Pasan' })} a práctica ${omitted(them)} cuya clave ya viste.`,
      'over-there': (them) =>
        `${formFor(them.count, { one: 'Se cierra', other: 'Se cierran' })} ${omitted(them)} con final en la copia.`,
    },
    lapsed: ({ name }) => `Se pierde: ${name}, fuera de plazo.`,
  },

  unsaved: {
    title: '¿Salir?',
    allSaved: 'Ya está todo guardado.',
    rescued: 'Tus últimas partidas están en una copia.',
    wouldBeLost: 'Si sales ahora, las perderás.',
  },

  notices: {
    title: 'Tus archivos',
    newer: ({ file }) => `${file} es de una versión más nueva del juego.`,
    newerIsLeft: 'Se deja como está. Puedes jugar, pero esta versión no guardará nada en él.',
    unreadable: ({ file }) =>
      `Ahora mismo no se puede leer ${file}. Quizá lo use otro programa o tenga mal los permisos.`,
    unreadableIsLeft:
      'Se deja como está y se usará en cuanto se pueda leer. Mientras, puedes jugar.',
    displaced: ({ file }) =>
      `Ya se puede leer ${file}, pero has empezado otra partida en lugar de una que contenía.`,
    displacedIsKept: 'Aquella está en una copia, que verás en Restaurar:',
    recovered: ({ file, count }) =>
      formFor(count, {
        one: `En ${file} faltaba una partida que seguía en su última copia buena.`,
        other: `En ${file} faltaban ${number(count)} partidas que seguían en su última copia buena.`,
      }),
    nothingLost: 'No se ha perdido nada: vuelve a estar completo.',
    deleted: ({ file }) => `${file} ha desaparecido, así que el historial empieza de cero.`,
    deletedAreKept: 'Sus partidas están en una copia, que verás en Restaurar:',
    oversized: ({ file }) =>
      `${file} era demasiado grande. Se usa su última copia buena, si la había.`,
    damaged: ({ file }) => `${file} estaba dañado. Se conserva todo lo que se pudo leer.`,
    nowHolds: ({ count }) => `Ahora tiene ${games({ count })}.`,
    oldFile: 'El archivo anterior está en',
  },
};
