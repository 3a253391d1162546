import { VARIANT_RULES } from '../../engine/rules';
import { ask, beat, board, find, step, strike, type Tape } from '../tape';

export const COMPARING: Tape = {
  name: 'Comparing',
  idea: 'Read two rows side by side.',
  techniques: ['one-change', 'same-symbols', 'totals', 'symbol-swap', 'changed-slots'],
  example: {
    rules: board(4, 6),
    rows: ['1122 0,1', '4455 1,2', '1124 1,1'],
    steps: [
      step(
        'Rows 1 and 2 share no symbol, and have four marks between them. That is the whole code, so it has no {3} or {6}.',
        [1, 2],
        '3 6',
      ),
      step(
        'Row 3 is row 1 with one change, and it gained a ■. Only the change can explain that: {4} is in slot 4.',
        [1, 3],
        '4@4',
      ),
      step(
        'Look for rows that are nearly alike. What differs in their marks comes from what differs in them.',
        [1, 3],
      ),
    ],
  },
  levels: [
    strike('One change', board(3, 4), ['412 0,1', '413 0,2'], {
      lesson: 'one-change',
      tip: 'One symbol changed, and a mark was gained.',
    }),
    strike('Sum of parts', board(4, 6), ['1551 0,1', '6263 2,1'], {
      lesson: 'totals',
      tip: 'These rows share no symbol. Add their marks.',
    }),
    find('Near twins', board(3, 5), ['354 1,1', '554 2,0', '413 1,0'], {
      lesson: 'one-change',
      tip: 'Compare rows 1 and 2.',
    }),
    find('Shuffle', board(4, 6), ['3566 1,2', '6536 3,0', '1522 2,0'], {
      lesson: 'same-symbols',
      tip: 'Two symbols moved, and gained two ■s.',
    }),
    ask('Double take', board(4, 6), ['5261 1,0', '5266 1,1', '5462 2,0'], { lesson: 'one-change' }),
    find('Trade-in', board(4, 6), ['6246 1,0', '1324 0,3', '3154 0,2', '3421 0,3'], {
      lesson: 'symbol-swap',
      tip: 'Which symbols do rows 1 and 2 not share?',
    }),
    beat('Herding', VARIANT_RULES.bulls, ['9165 0,1', '9265 1,1', '8412 1,1', '9041 0,1'], {
      lesson: 'one-change',
      par: 3,
    }),
    find('Five wide', VARIANT_RULES.super, ['16621 2,1', '18621 3,0', '73748 1,1', '57234 0,2'], {
      lesson: 'one-change',
    }),
  ],
};
