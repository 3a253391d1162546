import { ask, board, find, step, strike, type Tape } from '../tape';

export const COUNTING: Tape = {
  name: 'Counting',
  idea: 'Ask who earned each mark.',
  techniques: ['marks-used-up', 'counting', 'no-room', 'filling-up', 'leftovers'],
  example: {
    rules: board(4, 7),
    rows: ['2222 1,0', '2366 0,1', '5663 1,0', '1144 1,1'],
    steps: [
      step(
        'Each symbol of the code earns one mark at most. Row 1 is all {2}s and has one mark. So the code has exactly one {2}.',
        [1],
      ),
      step(
        'That {2} must have earned the □ of row 2, so it is not in slot 1. No mark is left for {3} or {6}: strike them.',
        [2],
        '3 6 2/1',
      ),
      step(
        'Row 3 has one mark. {3} and {6} are out, so {5} earned it: the code has a {5}. Always ask who earned each mark.',
        [3],
      ),
      step(
        'Row 4 found two more symbols. With the {2} and the {5} that makes four. The code is full, so it has no {7}.',
        [4],
        '7',
      ),
    ],
  },
  levels: [
    strike('Spoken for', board(3, 4), ['444 1,0', '413 0,1'], {
      lesson: 'marks-used-up',
      tip: "Who earned row 2's mark? Who did not?",
    }),
    find('Only suspect', board(3, 4), ['411 0,1', '344 0,1', '121 1,0'], {
      lesson: 'counting',
      tip: "No slot can hold {4}. So who earned row 1's mark?",
    }),
    strike('No vacancies', board(4, 6), ['4444 1,0', '1535 2,1'], {
      lesson: 'leftovers',
      tip: 'Add up the marks. Is there room for more?',
    }),
    find('Roll call', board(3, 5), ['343 0,1', '554 0,0', '124 0,1'], {
      lesson: 'marks-used-up',
      tip: "Find slot 1 first. Then who earned row 3's mark?",
    }),
    strike('Head count', board(4, 6), ['2552 0,3', '2636 0,1'], {
      lesson: 'counting',
      tip: 'Could the {5}s earn three marks alone?',
    }),
    ask('Last two', board(4, 6), ['3365 0,2', '3241 0,1', '5652 0,3'], {
      lesson: 'counting',
      tip: 'Two codes fit. Work out either, and play it.',
    }),
    find('Stocktaking', board(4, 6), ['4144 0,2', '5331 0,2', '3222 0,1', '6622 0,0'], {
      lesson: 'counting',
    }),
    find('The audit', board(4, 6), ['6336 0,1', '6652 0,2', '2446 0,3', '5555 1,0'], {
      lesson: 'leftovers',
      tip: 'Rows 3 and 4 fill the code between them.',
    }),
  ],
};
