import type { Catalogue } from '../catalogue';
import { counted } from './grammar';

export const common: Catalogue['common'] = {
  alphabet: 'AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ',
  on: 'Tak',
  off: 'Nie',
  systemLanguage: 'Jak w systemie',
  copied: 'Skopiowano.',
  thinking: 'Myślę...',
  underWay: 'W toku',
  coachIsStuck: 'Trener nie umie tego rozgryźć.',
  guesses: ({ count }) => counted(count, { one: 'próba', few: 'próby', many: 'prób' }),
  size({ pegs, symbols }) {
    const slots = counted(pegs, { one: 'pole', few: 'pola', many: 'pól' });
    return `${slots}, ${counted(symbols, { one: 'symbol', few: 'symbole', many: 'symboli' })}`;
  },
  rules: ({ repeats, tries, ...board }) =>
    repeats
      ? `${common.size(board)}, ${common.guesses({ count: tries })}`
      : `${common.size(board)} bez powtórek, ${common.guesses({ count: tries })}`,
};
