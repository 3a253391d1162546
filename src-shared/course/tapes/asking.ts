import { VARIANT_RULES } from '../../engine/rules';
import { ask, beat, board, step, type Tape } from '../tape';

export const ASKING: Tape = {
  name: 'Asking',
  idea: 'Choose the guess that tells most.',
  techniques: [],
  example: {
    rules: board(3, 5),
    rows: ['444 0,0', '124 2,0', '411 0,1', '325 1,1'],
    steps: [
      step(
        'Three codes fit: {122}, {123} and {125}. They are your suspects.',
        [1, 2, 3],
        '4 1@1 2@2 1/3',
      ),
      {
        ...step(
          'A guess sorts them into piles, by the marks that it would get. {122} leaves two in one pile, so you might need luck.',
          [],
        ),
        piles: '122',
      },
      {
        ...step('{325} gives each a pile of its own. Many small piles make a good question.', []),
        piles: '325',
      },
      step(
        'It could not win, but its ■□ leaves only {123}. The next guess is certain.',
        [4],
        '3@3',
      ),
    ],
  },
  levels: [
    ask('Pick one', board(3, 4), ['224 0,0', '221 0,1'], { listsCodes: true }),
    ask('Sacrifice', board(3, 5), ['132 0,0', '555 1,0'], {
      listsCodes: true,
      tip: 'It need not be one of these.',
    }),
    ask('Four doors', board(4, 6), ['5426 0,1', '2415 0,1', '1663 2,1'], { listsCodes: true }),
    ask('Side door', board(4, 6), ['1165 0,0', '3646 1,1', '5621 1,0'], { listsCodes: true }),
    beat('Fresh faces', board(3, 6), ['234 2,0'], {
      par: 3,
      tip: 'Try two new symbols, and an old one in a new slot.',
    }),
    ask('Round-up', VARIANT_RULES.bulls, ['6139 0,0', '5490 0,3', '7659 1,0'], {
      listsCodes: true,
    }),
    beat('The squeeze', board(4, 6), ['4315 0,1', '1623 1,1'], { par: 3 }),
    beat('Grandmaster', board(4, 6), [], { par: 5, tip: 'Make the worst marks leave few codes.' }),
  ],
};
