import { beat, board, find, step, strike, type Tape } from '../tape';

export const MARKS: Tape = {
  name: 'Marks',
  idea: 'See what a row says at a glance.',
  techniques: ['no-marks', 'all-there', 'none-in-place'],
  example: {
    rules: board(4, 6),
    rows: ['1122 0,0', '3466 0,2', '4355 2,2'],
    steps: [
      step(
        'This grid is your notes. Each column is a slot, and lists the symbols that could be in it. You strike out those that cannot.',
        [],
      ),
      step(
        'Row 1 earned no marks. So {1} and {2} are not in the code. Strike them from every slot.',
        [1],
        '1 2',
      ),
      step(
        'Row 2 has no ■, so none of it is in the right slot. Strike {3} from slot 1, {4} from slot 2, and {6} from slots 3 and 4.',
        [2],
        '3/1 4/2 6/3 6/4',
      ),
      step(
        'Row 3 has four marks, one for each symbol. So the code is those four in some order. It has no {6}.',
        [3],
        '6',
      ),
      step(
        'Marks do not point at slots: ■ always comes first. Two of row 3 are in place, but it does not say which two.',
        [3],
      ),
    ],
  },
  levels: [
    {
      name: 'First code',
      task: 'learn',
      secret: '313',
      leads: [
        {
          guess: '222',
          words:
            'Three symbols are hidden. Each guess earns marks that help you find them.\nTry {222}.',
        },
        { guess: '121', words: 'No marks! So there is no {2} in the code.\nNow try {121}.' },
        {
          guess: '212',
          words:
            '□ means a right symbol in the wrong slot. There is a {1}, but not at either end.\nTry {212}.',
        },
        {
          guess: '313',
          words:
            '■ means a right symbol in the right slot: that {1}. The ends are not {1} or {2}.\nWhat is the code?',
        },
      ],
      rules: board(3, 3),
      rows: [],
    },
    strike('Cold shoulder', board(3, 4), ['141 0,0'], {
      lesson: 'no-marks',
      tip: 'No marks: none of it is in the code. A wrong strike costs a ★.',
    }),
    strike('Wrong seats', board(3, 4), ['231 0,2'], {
      lesson: 'none-in-place',
      tip: 'No ■: no symbol is in its right slot.',
    }),
    find('Last one left', board(3, 3), ['111 0,0', '232 0,2'], {
      lesson: 'none-in-place',
      tip: 'Work it out in your head. A wrong code costs a ★.',
    }),
    find('Three clues', board(3, 4), ['242 0,0', '143 0,2', '212 0,1'], {
      lesson: 'no-marks',
      tip: 'Your notes can help. They are free.',
    }),
    strike('Full house', board(4, 6), ['1241 2,2', '3562 0,1'], {
      lesson: 'all-there',
      tip: 'Four marks: the code has no other symbols.',
    }),
    beat('Either or', board(3, 4), ['123 0,3'], {
      lesson: 'none-in-place',
      par: 2,
      tip: 'All three must move. Two codes fit: try one.',
    }),
    find('All change', board(4, 6), ['5363 0,4', '6614 0,1', '2455 0,1'], {
      lesson: 'all-there',
      tip: 'Start with the row of four marks.',
    }),
  ],
};
