import { VARIANT_RULES } from '../../engine/rules';
import { ask, beat, board, find, step, strike, type Tape } from '../tape';

export const PLACING: Tape = {
  id: 'placing',
  techniques: ['last-place', 'all-placed', 'must-be-exact', 'nothing-near'],
  example: {
    rules: board(4, 6),
    rows: ['3355 0,0', '4353 1,0', '1551 0,1', '3315 0,1', '2552 1,0'],
    steps: [
      step('must-be-exact', [1, 2], '3 5 4@1'),
      step('last-place', [3, 4], '1/3 1/4 1@2'),
      step('nothing-near', [5], '2/3'),
    ],
  },
  levels: [
    strike('pinned', board(3, 4), ['331 0,0', '413 1,0'], { lesson: 'must-be-exact' }),
    find('one-seat-left', board(3, 4), ['421 0,3', '143 2,0'], { lesson: 'must-be-exact' }),
    strike('dead-on', board(4, 6), ['6224 0,0', '6212 1,0'], { lesson: 'nothing-near' }),
    find('dominoes', board(4, 6), ['6653 0,1', '6151 2,0', '6135 2,0', '4542 1,0'], {
      lesson: 'must-be-exact',
    }),
    ask('near-miss', board(4, 6), ['5525 0,0', '3625 0,2', '1663 2,0'], { lesson: 'nothing-near' }),
    find('seating-plan', board(4, 6), ['6164 0,1', '1546 0,2', '3365 2,2'], {
      lesson: 'last-place',
    }),
    find('bulls-eye', VARIANT_RULES.bulls, ['3604 0,0', '6024 1,0', '8950 2,0', '0372 0,2'], {
      lesson: 'nothing-near',
    }),
    beat('closing-in', board(4, 6), ['2235 1,0', '3365 0,1', '5516 2,0'], {
      lesson: 'must-be-exact',
      par: 3,
    }),
  ],
};
