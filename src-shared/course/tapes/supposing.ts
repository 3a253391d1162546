import { VARIANT_RULES } from '../../engine/rules';
import { ask, beat, board, find, step, strike, type Tape } from '../tape';

export const SUPPOSING: Tape = {
  id: 'supposing',
  techniques: ['what-if', 'suppose', 'shortlist', 'long-chain'],
  example: {
    rules: board(3, 5),
    rows: ['123 2,0', '245 1,0'],
    steps: [
      step('suppose', [1, 2]),
      step('then', [1]),
      step('but', [2]),
      step('so', [1, 2], '3@3'),
    ],
  },
  levels: [
    strike('what-if', board(3, 4), ['222 0,0', '424 1,1'], { lesson: 'what-if' }),
    find('dead-end', board(3, 4), ['133 0,0', '142 1,1', '231 0,1'], { lesson: 'what-if' }),
    find('knock-on', board(3, 5), ['314 0,1', '523 2,0', '241 1,0'], { lesson: 'suppose' }),
    strike('thin-ice', board(4, 6), ['2223 0,1', '1411 1,1'], { lesson: 'what-if' }),
    ask('fork', board(4, 6), ['3461 2,2', '5653 0,2', '6426 0,2'], { lesson: 'what-if' }),
    find('alibi', board(4, 6), ['6165 1,1', '4464 1,0', '2653 3,0'], { lesson: 'suppose' }),
    beat('cornered', board(4, 6), ['6654 0,0', '3111 1,1', '3514 0,2'], {
      lesson: 'what-if',
      par: 3,
    }),
    find(
      'whodunnit',
      VARIANT_RULES.bulls,
      ['4681 0,1', '3907 0,2', '7124 2,0', '4590 1,1', '6792 1,1'],
      { lesson: 'suppose' },
    ),
  ],
};
