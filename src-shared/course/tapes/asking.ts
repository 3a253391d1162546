import { VARIANT_RULES } from '../../engine/rules';
import { board, type Tape } from '../tape';

export const ASKING: Tape = {
  name: 'Asking',
  idea: 'Choose the guess that tells most.',
  techniques: [],
  example: {
    rules: board(3, 5),
    rows: ['444 0,0', '124 2,0', '411 0,1', '325 1,1'],
    steps: [
      {
        words:
          'Three codes fit: {122}, {123} and {125}. Trying them in turn could take three guesses.',
        rows: [1, 2, 3],
        notes: '4 1@1 2@2 1/3',
      },
      {
        words:
          'So ask what each would answer in its own way. {325} gets ■ from {122}, ■□ from {123}, and ■■ from {125}.',
        rows: [],
      },
      {
        words: 'It could not win, but its ■□ leaves only {123}. The next guess is certain.',
        rows: [4],
        notes: '3@3',
      },
    ],
  },
  levels: [
    {
      name: 'Pick one',
      task: 'ask',
      listsCodes: true,
      rules: board(3, 4),
      rows: ['224 0,0', '221 0,1'],
    },
    {
      name: 'Sacrifice',
      task: 'ask',
      listsCodes: true,
      rules: board(3, 5),
      rows: ['132 0,0', '555 1,0'],
      tip: 'It need not be one of these.',
    },
    {
      name: 'Four doors',
      task: 'ask',
      listsCodes: true,
      rules: board(4, 6),
      rows: ['5426 0,1', '2415 0,1', '1663 2,1'],
    },
    {
      name: 'Side door',
      task: 'ask',
      listsCodes: true,
      rules: board(4, 6),
      rows: ['1165 0,0', '3646 1,1', '5621 1,0'],
    },
    {
      name: 'Fresh faces',
      task: 'par',
      par: 3,
      rules: board(3, 6),
      rows: ['234 2,0'],
      tip: 'Try two new symbols, and an old one in a new slot.',
    },
    {
      name: 'Round-up',
      task: 'ask',
      listsCodes: true,
      rules: VARIANT_RULES.bulls,
      rows: ['6139 0,0', '5490 0,3', '7659 1,0'],
    },
    {
      name: 'The squeeze',
      task: 'par',
      par: 3,
      rules: board(4, 6),
      rows: ['4315 0,1', '1623 1,1'],
    },
    {
      name: 'Grandmaster',
      task: 'par',
      par: 5,
      rules: board(4, 6),
      rows: [],
      tip: 'Make the worst marks leave few codes.',
    },
  ],
};
