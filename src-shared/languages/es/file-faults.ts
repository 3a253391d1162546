import type { Catalogue } from '../catalogue';
import { number } from './grammar';

const CAUSES = {
  'disk-full': 'el disco está lleno',
  'read-only': 'la carpeta es de solo lectura',
  'newer-file': 'hay un archivo de una versión más nueva',
  'history-full': 'el historial sería demasiado grande',
  unreadable: 'hay un archivo que ahora no se puede leer',
  failed: 'el sistema no lo permite',
};

export const fileFaults: Catalogue['fileFaults'] = {
  notSaving: {
    'disk-full': 'No se guarda: disco lleno',
    'read-only': 'No se guarda: solo lectura',
    'newer-file': 'No se guarda: archivo más nuevo',
    'history-full': 'No se guarda: historial lleno',
    unreadable: 'No se guarda: archivo ilegible',
    failed: 'No se guarda: error al escribir',
  },
  unsaved: ({ problem }) => `Tus últimas partidas no se han guardado: ${CAUSES[problem]}.`,
  jobFailed: ({ problem }) => `No se ha podido hacer: ${CAUSES[problem]}.`,
  writeFailed: ({ path, problem }) => `No se ha podido escribir ${path}: ${CAUSES[problem]}.`,
  historyLimit: ({ megabytes }) => `Su límite es de ${number(megabytes)} MB.`,
  gameDamaged: ({ place }) => `Su partida número ${number(place)} está dañada.`,

  refusals: {
    busy: 'El juego sigue ocupado con otro archivo.',
    'history-too-large': 'El historial es demasiado grande para leerlo.',
    'history-too-new':
      'El historial tiene partidas de una versión más nueva, que esta no sabe leer.',
    'backup-gone': 'Esa copia ya no está.',
    'cannot-open': 'No se puede abrir el archivo.',
    'too-large': 'Es demasiado grande para ser una copia.',
    empty: 'El archivo está vacío.',
    'not-json': 'No es un archivo JSON.',
    'broken-json': 'No es JSON válido.',
    'not-a-backup': 'No es una copia de este juego.',
    'too-new': 'Es de una versión más nueva del juego.',
    'settings-missing': 'Le faltan los ajustes.',
    'games-missing': 'Le falta la lista de partidas.',
    'settings-damaged': 'Sus ajustes están dañados.',
    'unfinished-damaged': 'Sus partidas en curso están dañadas.',
  },

  line: ({ line }) => `Línea ${line}`,
  flaws: {
    empty: 'El archivo está vacío.',
    'not-a-file': 'Es una carpeta, no un archivo.',
    'cut-off': 'Se corta, o falta cerrar comillas, llaves o corchetes.',
    zeros: 'Bytes nulos, por un apagón o por UTF-16 sin BOM.',
    'curly-quotes': 'Hay comillas curvas, y JSON las pide rectas.',
    'impossible-game': 'Hay una partida que no pudo jugarse así.',
  },
  unexpected: ({ text }) => `JSON no admite esto aquí: ${text}`,
  noValue: ({ field }) => `Falta "${field}".`,
  badValue: ({ field, text }) => `"${field}" no puede ser ${text}.`,
  slotShared: ({ field }) => `Hay dos partidas guardadas como "${field}".`,
};
