import type { TapeWords } from '../../../course/tape';

export const asking = {
  name: 'Asking',
  idea: 'Choose the guess that tells most.',
  example: {
    suspects: 'Three codes fit: {122}, {123} and {125}. They are your suspects.',
    'poor-guess':
      'A guess sorts them into piles, by the marks that it would get. {122} leaves two in one pile, so you might need luck.',
    'good-guess': '{325} gives each a pile of its own. Many small piles make a good guess.',
    certain: 'That guess could not win, but its ■□ leaves only {123}. The next one will win.',
  },
  levels: {
    'choose-one': { name: 'Choose one' },
    sacrifice: { name: 'Sacrifice', tip: 'Your guess need not be one of these.' },
    'four-doors': { name: 'Four doors' },
    'side-door': { name: 'Side door' },
    'fresh-faces': {
      name: 'Fresh faces',
      tip: 'Try two new symbols, and an old one in a new slot.',
    },
    'round-up': { name: 'Round-up' },
    'the-squeeze': { name: 'The squeeze' },
    grandmaster: { name: 'Grandmaster', tip: 'Choose guesses whose biggest pile is small.' },
  },
} satisfies TapeWords;
