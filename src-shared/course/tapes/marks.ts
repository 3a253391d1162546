import { beat, board, find, step, strike, type Tape } from '../tape';

export const MARKS: Tape = {
  id: 'marks',
  techniques: ['no-marks', 'all-there', 'none-in-place'],
  example: {
    rules: board(4, 6),
    rows: ['1122 0,0', '3466 0,2', '4355 2,2'],
    steps: [
      step('notes', []),
      step('no-marks', [1], '1 2'),
      step('none-in-place', [2], '3/1 4/2 6/3 6/4'),
      step('all-there', [3], '6'),
      step('order-of-marks', [3]),
    ],
  },
  levels: [
    {
      key: 'first-code',
      task: 'learn',
      secret: '313',
      leads: ['222', '121', '212', '313'],
      rules: board(3, 3),
      rows: [],
    },
    strike('cold-shoulder', board(3, 4), ['141 0,0'], { lesson: 'no-marks' }),
    strike('wrong-seats', board(3, 4), ['231 0,2'], { lesson: 'none-in-place' }),
    find('last-one-left', board(3, 3), ['111 0,0', '232 0,2'], { lesson: 'none-in-place' }),
    find('three-clues', board(3, 4), ['242 0,0', '143 0,2', '212 0,1'], { lesson: 'no-marks' }),
    strike('full-house', board(4, 6), ['1241 2,2', '3562 0,1'], { lesson: 'all-there' }),
    beat('either-or', board(3, 4), ['123 0,3'], { lesson: 'none-in-place', par: 2 }),
    find('all-change', board(4, 6), ['5363 0,4', '6614 0,1', '2455 0,1'], { lesson: 'all-there' }),
  ],
};
