import { ask, beat, board, find, step, strike, type Tape } from '../tape';

export const LOCKS_TAPE: Tape = {
  id: 'locks',
  techniques: ['all-alike', 'shared-out', 'high-or-low', 'no-win', 'two-witnesses', 'clash'],
  example: {
    rules: board(3, 4, 'fibber'),
    rows: ['111 0,0', '121 2,0', '243 0,3'],
    steps: [
      step('lock', [1]),
      step('clash', [1, 2]),
      step('true-row', [3], '1 2/1 4/2 3/3'),
      step('liar', [2]),
    ],
  },
  levels: [
    strike('second-opinion', board(3, 4, 'fibber'), ['133 0,2', '412 1,1', '333 0,0'], {
      lesson: 'two-witnesses',
    }),
    find('blinkers', board(3, 4, 'exact'), ['423 2', '442 2', '144 1'], { lesson: 'shared-out' }),
    find('ups-and-downs', board(3, 5, 'hilo'), ['415 1,higher', '513 1,higher', '531 1,lower'], {
      lesson: 'high-or-low',
    }),
    find('white-lie', board(3, 4, 'fibber'), ['424 1,2', '244 1,0', '414 1,0', '344 0,1'], {
      lesson: 'clash',
    }),
    ask('by-the-book', board(4, 5, 'strict'), ['5532 0,1', '3411 2,2'], { listsCodes: true }),
    beat('halfway-house', board(4, 4, 'stiff'), ['2343 1,0', '4143 1,2'], { par: 2 }),
    beat('wait-for-it', board(3, 5, 'late'), ['541 2,0', '451 0,2'], { par: 3 }),
    find(
      'tall-story',
      board(4, 5, 'fibber'),
      ['1221 0,0', '2415 1,1', '4514 1,1', '4145 0,3', '4325 0,2'],
      { lesson: 'clash' },
    ),
  ],
};
