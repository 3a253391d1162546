import { board, type Tape } from '../tape';

export const COUNTING: Tape = {
  name: 'Counting',
  idea: 'Ask who earned each mark.',
  techniques: ['marks-used-up', 'counting', 'no-room', 'filling-up', 'leftovers'],
  example: {
    rules: board(4, 7),
    rows: ['2222 1,0', '2366 0,1', '5663 1,0', '1144 1,1'],
    steps: [
      {
        words:
          'Each symbol of the code earns one mark at most. Row 1 is all {2}s and has one mark. So the code has exactly one {2}.',
        rows: [1],
      },
      {
        words:
          'That {2} must have earned the □ of row 2, so it is not in slot 1. No mark is left for {3} or {6}: strike them.',
        rows: [2],
        notes: '3 6 2/1',
      },
      {
        words:
          'Row 3 has one mark. {3} and {6} are out, so {5} earned it: the code has a {5}. Always ask who earned each mark.',
        rows: [3],
      },
      {
        words:
          'Row 4 found two more symbols. With the {2} and the {5} that makes four. The code is full, so it has no {7}.',
        rows: [4],
        notes: '7',
      },
    ],
  },
  levels: [
    {
      name: 'Spoken for',
      task: 'strike',
      rules: board(3, 4),
      rows: ['444 1,0', '413 0,1'],
      tip: "Who earned row 2's mark? Who did not?",
    },
    {
      name: 'Only suspect',
      task: 'find',
      rules: board(3, 4),
      rows: ['411 0,1', '344 0,1', '121 1,0'],
      tip: "No slot can hold {4}. So who earned row 1's mark?",
    },
    {
      name: 'No vacancies',
      task: 'strike',
      rules: board(4, 6),
      rows: ['4444 1,0', '1535 2,1'],
      tip: 'Add up the marks. Is there room for more?',
    },
    {
      name: 'Roll call',
      task: 'find',
      rules: board(3, 5),
      rows: ['343 0,1', '554 0,0', '124 0,1'],
      tip: "Find slot 1 first. Then who earned row 3's mark?",
    },
    {
      name: 'Head count',
      task: 'strike',
      rules: board(4, 6),
      rows: ['2552 0,3', '2636 0,1'],
      tip: 'Could the {5}s earn three marks alone?',
    },
    {
      name: 'Last two',
      task: 'ask',
      rules: board(4, 6),
      rows: ['3365 0,2', '3241 0,1', '5652 0,3'],
      tip: 'Two codes fit. Work out either, and play it.',
    },
    {
      name: 'Stocktaking',
      task: 'find',
      rules: board(4, 6),
      rows: ['4144 0,2', '5331 0,2', '3222 0,1', '6622 0,0'],
    },
    {
      name: 'The audit',
      task: 'find',
      rules: board(4, 6),
      rows: ['6336 0,1', '6652 0,2', '2446 0,3', '5555 1,0'],
      tip: 'Rows 3 and 4 fill the code between them.',
    },
  ],
};
