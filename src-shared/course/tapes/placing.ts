import { VARIANT_RULES } from '../../engine/rules';
import { ask, beat, board, find, step, strike, type Tape } from '../tape';

export const PLACING: Tape = {
  name: 'Placing',
  idea: 'Pin each symbol to its slot.',
  techniques: ['last-place', 'all-placed', 'must-be-exact', 'nothing-near'],
  example: {
    rules: board(4, 6),
    rows: ['3355 0,0', '4353 1,0', '1551 0,1', '3315 0,1', '2552 1,0'],
    steps: [
      step(
        'There is no {3} or {5}. So only {4} can have earned the ■ of row 2: it is in slot 1, and no other symbol is.',
        [1, 2],
        '3 5 4@1',
      ),
      step(
        'Rows 3 and 4 show a {1}, but not in slot 1, 3 or 4. Only slot 2 is left for it.',
        [3, 4],
        '1/3 1/4 1@2',
      ),
      step(
        'Row 5 has no □. A {2} in slot 3 would have earned one, so strike it there.',
        [5],
        '2/3',
      ),
    ],
  },
  levels: [
    strike('Pinned', board(3, 4), ['331 0,0', '413 1,0'], {
      lesson: 'must-be-exact',
      tip: 'Who earned the ■? Its slot holds nothing else.',
    }),
    find('One seat left', board(3, 4), ['421 0,3', '143 2,0'], {
      lesson: 'must-be-exact',
      tip: 'Which two can have earned the ■s?',
    }),
    strike('Dead on', board(4, 6), ['6224 0,0', '6212 1,0'], { lesson: 'nothing-near' }),
    find('Dominoes', board(4, 6), ['6653 0,1', '6151 2,0', '6135 2,0', '4542 1,0'], {
      lesson: 'must-be-exact',
      tip: 'Each symbol you place knocks down the next.',
    }),
    ask('Near miss', board(4, 6), ['5525 0,0', '3625 0,2', '1663 2,0'], {
      lesson: 'nothing-near',
      tip: 'Two codes fit. Row 3 has no □.',
    }),
    find('Seating plan', board(4, 6), ['6164 0,1', '1546 0,2', '3365 2,2'], {
      lesson: 'last-place',
    }),
    find('Bulls-eye', VARIANT_RULES.bulls, ['3604 0,0', '6024 1,0', '8950 2,0', '0372 0,2'], {
      lesson: 'nothing-near',
      tip: 'No symbol is used twice.',
    }),
    beat('Closing in', board(4, 6), ['2235 1,0', '3365 0,1', '5516 2,0'], {
      lesson: 'must-be-exact',
      par: 3,
    }),
  ],
};
