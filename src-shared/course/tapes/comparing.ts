import { VARIANT_RULES } from '../../engine/rules';
import { ask, beat, board, find, step, strike, type Tape } from '../tape';

export const COMPARING: Tape = {
  id: 'comparing',
  techniques: ['one-change', 'same-symbols', 'totals', 'symbol-swap', 'changed-slots'],
  example: {
    rules: board(4, 6),
    rows: ['1122 0,1', '4455 1,2', '1124 1,1'],
    steps: [
      step('totals', [1, 2], '3 6'),
      step('one-change', [1, 3], '4@4'),
      step('moral', [1, 3]),
    ],
  },
  levels: [
    strike('one-change', board(3, 4), ['412 0,1', '413 0,2'], { lesson: 'one-change' }),
    strike('sum-of-parts', board(4, 6), ['1551 0,1', '6263 2,1'], { lesson: 'totals' }),
    find('near-twins', board(3, 5), ['354 1,1', '554 2,0', '413 1,0'], { lesson: 'one-change' }),
    find('shuffle', board(4, 6), ['3566 1,2', '6536 3,0', '1522 2,0'], { lesson: 'same-symbols' }),
    ask('double-take', board(4, 6), ['5261 1,0', '5266 1,1', '5462 2,0'], { lesson: 'one-change' }),
    find('trade-in', board(4, 6), ['6246 1,0', '1324 0,3', '3154 0,2', '3421 0,3'], {
      lesson: 'symbol-swap',
    }),
    beat('herding', VARIANT_RULES.bulls, ['9165 0,1', '9265 1,1', '8412 1,1', '9041 0,1'], {
      lesson: 'one-change',
      par: 3,
    }),
    find('five-wide', VARIANT_RULES.super, ['16621 2,1', '18621 3,0', '73748 1,1', '57234 0,2'], {
      lesson: 'one-change',
    }),
  ],
};
