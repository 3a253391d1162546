import type { Catalogue } from '../catalogue';
import { counted } from './grammar';

export const common: Catalogue['common'] = {
  alphabet: 'AÁBCDEÉFGHIÍJKLMNÑOÓPQRSTUÚÜVWXYZ',
  on: 'Sí',
  off: 'No',
  systemLanguage: 'Automático',
  copied: 'Copiado.',
  thinking: 'Pensando...',
  underWay: 'En curso',
  coachIsStuck: 'El tutor no ha podido resolver esto.',
  guesses: ({ count }) => counted(count, { one: 'intento', other: 'intentos' }),
  size: ({ pegs, symbols }) => `${pegs} casillas, ${symbols} símbolos`,
  rules: ({ repeats, tries, ...board }) =>
    repeats
      ? `${common.size(board)}, ${common.guesses({ count: tries })}`
      : `${common.size(board)} sin repetir, ${common.guesses({ count: tries })}`,
};
