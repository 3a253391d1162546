import { VARIANT_RULES } from '../../engine/rules';
import { board, type Tape } from '../tape';

export const PLACING: Tape = {
  name: 'Placing',
  idea: 'Pin each symbol to its slot.',
  techniques: ['last-place', 'all-placed', 'must-be-exact', 'nothing-near'],
  example: {
    rules: board(4, 6),
    rows: ['3355 0,0', '4353 1,0', '1551 0,1', '3315 0,1', '2552 1,0'],
    steps: [
      {
        words:
          'There is no {3} or {5}. So only {4} can have earned the ■ of row 2: it is in slot 1, and no other symbol is.',
        rows: [1, 2],
        notes: '3 5 4@1',
      },
      {
        words: 'Rows 3 and 4 show a {1}, but not in slot 1, 3 or 4. Only slot 2 is left for it.',
        rows: [3, 4],
        notes: '1/3 1/4 1@2',
      },
      {
        words: 'Row 5 has no □. A {2} in slot 3 would have earned one, so strike it there.',
        rows: [5],
        notes: '2/3',
      },
    ],
  },
  levels: [
    {
      name: 'Pinned',
      task: 'strike',
      rules: board(3, 4),
      rows: ['331 0,0', '413 1,0'],
      tip: 'Who earned the ■? Its slot holds nothing else.',
    },
    {
      name: 'One seat left',
      task: 'find',
      rules: board(3, 4),
      rows: ['421 0,3', '143 2,0'],
      tip: 'Which two can have earned the ■s?',
    },
    {
      name: 'Dead on',
      task: 'strike',
      rules: board(4, 6),
      rows: ['6224 0,0', '6212 1,0'],
    },
    {
      name: 'Dominoes',
      task: 'find',
      rules: board(4, 6),
      rows: ['6653 0,1', '6151 2,0', '6135 2,0', '4542 1,0'],
      tip: 'Each symbol you place knocks down the next.',
    },
    {
      name: 'Near miss',
      task: 'ask',
      rules: board(4, 6),
      rows: ['5525 0,0', '3625 0,2', '1663 2,0'],
      tip: 'Two codes fit. Row 3 has no □.',
    },
    {
      name: 'Seating plan',
      task: 'find',
      rules: board(4, 6),
      rows: ['6164 0,1', '1546 0,2', '3365 2,2'],
    },
    {
      name: 'Bulls-eye',
      task: 'find',
      rules: VARIANT_RULES.bulls,
      rows: ['3604 0,0', '6024 1,0', '8950 2,0', '0372 0,2'],
      tip: 'No symbol is used twice.',
    },
    {
      name: 'Closing in',
      task: 'par',
      par: 3,
      rules: board(4, 6),
      rows: ['2235 1,0', '3365 0,1', '5516 2,0'],
    },
  ],
};
