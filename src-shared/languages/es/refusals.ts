import type { Catalogue } from '../catalogue';
import { counted, formFor, listed } from './grammar';

export const refusals: Catalogue['refusals'] = {
  'repeated-symbol': 'No se puede repetir ningún símbolo.',
  'game-over': 'La partida ha terminado.',
  'no-code-yet': 'Aún no hay clave que descifrar.',
  'code-already-set': 'La clave ya está puesta.',
  unmarked: 'Pon antes las marcas del intento.',
  mistyped: 'Hay un carácter mal, o dos cambiados de sitio.',
  'several-locks': 'No se puede jugar con dos cerrojos a la vez.',
  'lock-not-on-board': 'Ese cerrojo no da buen juego en ese tablero.',
  'puzzle-not-on-board': 'Ese tablero no da buenos enigmas.',
  'lock-without-puzzles': 'Ese cerrojo no afecta a un solo intento, así que no tiene enigmas.',
  'lock-not-in-mode': 'Ese modo no admite ese cerrojo.',
  'unknown-lock': 'Ese código necesita una versión más nueva del juego.',
  'nothing-to-hold': 'Pon un símbolo y Fijar lo guarda para otra fila.',
  'nothing-to-flag': 'Aún no hay filas que señalar.',
  'nothing-to-fill-with': 'Pon un símbolo y Rellenar lo copia.',
  'wrong-strike': 'Ese aún es posible.',
  'wrong-guess': 'No es eso. Prueba otra vez.',
  'no-row-to-take-back': 'No hay filas que deshacer.',
  'no-marks-to-take-back': 'No hay marcas que deshacer.',
  'set-code-first': 'Pon antes la clave.',
  'hints-only': 'Aquí solo se dan pistas.',
  'no-help-in-daily': 'El Reto se juega sin ayuda.',
  'no-help-in-run': 'El Golpe se juega sin tutor.',
  'old-run-seed': 'Esa semilla es del antiguo Golpe de diez cajas, que ya no existe.',
  'tool-works-alone': 'Actúa sin que hagas nada.',
  'tool-is-spent': 'Ya se ha usado en esta caja.',
  'tool-needs-row': 'Necesita una fila. Haz antes un intento.',
  'tool-has-no-news': 'No mostraría nada nuevo.',
  'tool-too-dear': 'Te quedarías sin intentos.',
  'no-help-in-duel': 'El Duelo se juega sin tutor.',
  'no-help-for-machine': 'Aquí quien descifra es el robot.',
  'row-not-full': ({ pegs }) => `Llena antes las ${pegs} casillas.`,
  'too-few-symbols': ({ pegs }) => `Sin repetir, ${pegs} casillas piden al menos ${pegs} símbolos.`,
  'no-such-symbol': ({ symbols }) => `Solo hay ${symbols} símbolos.`,
  'does-not-fit'({ rows }) {
    const numbers = listed(rows.map((row) => String(row + 1)));
    return formFor(rows.length, {
      one: `No encaja con las marcas de la fila ${numbers}.`,
      other: `No encaja con las filas ${numbers}.`,
    });
  },
  'too-many-changes': ({ changes, most }) =>
    `Eso cambia ${changes} casillas. Solo puedes cambiar ${most}.`,
  'marks-clash': ({ rowIndex }) =>
    rowIndex > 1
      ? `Las filas 1 a ${rowIndex + 1} se contradicen.`
      : `Las filas 1 y ${rowIndex + 1} se contradicen.`,
  'impossible-marks'({ exact, near }) {
    const exacts = counted(exact, { one: 'exacta', other: 'exactas' });
    return `Ninguna clave daría ${exacts} y ${counted(near, { one: 'cercana', other: 'cercanas' })}.`;
  },
  'rule-out-of-range': ({ rule, least, most }) =>
    ({
      pegs: `Debe haber de ${least} a ${most} casillas.`,
      symbols: `Debe haber de ${least} a ${most} símbolos.`,
      tries: `Debe haber de ${least} a ${most} intentos.`,
    })[rule],
  'stray-character': ({ code, character }) =>
    code === 'game-code'
      ? `Un código no puede llevar "${character}".`
      : `Una semilla no puede llevar "${character}".`,
  'wrong-length'({ code, length, allowed }) {
    const lengths = listed(allowed.map(String), 'or');
    return code === 'game-code'
      ? `Un código tiene ${lengths} caracteres, no ${length}.`
      : `Una semilla tiene ${lengths} caracteres, no ${length}.`;
  },
};
