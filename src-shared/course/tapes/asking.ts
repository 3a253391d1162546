import { VARIANT_RULES } from '../../engine/rules';
import { ask, beat, board, step, type Tape } from '../tape';

export const ASKING: Tape = {
  id: 'asking',
  techniques: [],
  example: {
    rules: board(3, 5),
    rows: ['444 0,0', '124 2,0', '411 0,1', '325 1,1'],
    steps: [
      step('suspects', [1, 2, 3], '4 1@1 2@2 1/3'),
      { ...step('poor-guess', []), piles: '122' },
      { ...step('good-guess', []), piles: '325' },
      step('certain', [4], '3@3'),
    ],
  },
  levels: [
    ask('choose-one', board(3, 4), ['224 0,0', '221 0,1'], { listsCodes: true }),
    ask('sacrifice', board(3, 5), ['132 0,0', '555 1,0'], { listsCodes: true }),
    ask('four-doors', board(4, 6), ['5426 0,1', '2415 0,1', '1663 2,1'], { listsCodes: true }),
    ask('side-door', board(4, 6), ['1165 0,0', '3646 1,1', '5621 1,0'], { listsCodes: true }),
    beat('fresh-faces', board(3, 6), ['234 2,0'], { par: 3 }),
    ask('round-up', VARIANT_RULES.bulls, ['6139 0,0', '5490 0,3', '7659 1,0'], {
      listsCodes: true,
    }),
    beat('the-squeeze', board(4, 6), ['4315 0,1', '1623 1,1'], { par: 3 }),
    beat('grandmaster', board(4, 6), [], { par: 5 }),
  ],
};
