import { ask, board, find, step, strike, type Tape } from '../tape';

export const COUNTING: Tape = {
  id: 'counting',
  techniques: ['marks-used-up', 'counting', 'no-room', 'filling-up', 'leftovers'],
  example: {
    rules: board(4, 7),
    rows: ['2222 1,0', '2366 0,1', '5663 1,0', '1144 1,1'],
    steps: [
      step('one-each', [1]),
      step('used-up', [2], '3 6 2/1'),
      step('only-one-left', [3]),
      step('full', [4], '7'),
    ],
  },
  levels: [
    strike('spoken-for', board(3, 4), ['444 1,0', '413 0,1'], { lesson: 'marks-used-up' }),
    find('only-suspect', board(3, 4), ['411 0,1', '344 0,1', '121 1,0'], { lesson: 'counting' }),
    strike('no-vacancies', board(4, 6), ['4444 1,0', '1535 2,1'], { lesson: 'leftovers' }),
    find('roll-call', board(3, 5), ['343 0,1', '554 0,0', '124 0,1'], { lesson: 'marks-used-up' }),
    strike('head-count', board(4, 6), ['2552 0,3', '2636 0,1'], { lesson: 'counting' }),
    ask('last-two', board(4, 6), ['3365 0,2', '3241 0,1', '5652 0,3'], { lesson: 'counting' }),
    find('stocktaking', board(4, 6), ['4144 0,2', '5331 0,2', '3222 0,1', '6622 0,0'], {
      lesson: 'counting',
    }),
    find('the-audit', board(4, 6), ['6336 0,1', '6652 0,2', '2446 0,3', '5555 1,0'], {
      lesson: 'leftovers',
    }),
  ],
};
