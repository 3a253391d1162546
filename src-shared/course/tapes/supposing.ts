import { VARIANT_RULES } from '../../engine/rules';
import { ask, beat, board, find, step, strike, type Tape } from '../tape';

export const SUPPOSING: Tape = {
  name: 'Supposing',
  idea: 'Try an idea, and see what breaks.',
  techniques: ['what-if', 'suppose', 'shortlist', 'long-chain'],
  example: {
    rules: board(3, 5),
    rows: ['123 2,0', '245 1,0'],
    steps: [
      step(
        'When you are stuck, suppose something and see where it leads. Suppose that {3} is not in slot 3.',
        [1, 2],
      ),
      step("Then row 1's two ■s must be the others: {1} in slot 1, and {2} in slot 2.", [1]),
      step(
        'But that {2} would earn a □ in row 2, and row 2 has none. The idea has broken a row.',
        [2],
      ),
      step('So the opposite is true: {3} is in slot 3.', [1, 2], '3@3'),
    ],
  },
  levels: [
    strike('What if', board(3, 4), ['222 0,0', '424 1,1'], {
      lesson: 'what-if',
      tip: 'There are two {4}s. What if neither is in slot 2?',
    }),
    find('Dead end', board(3, 4), ['133 0,0', '142 1,1', '231 0,1'], {
      lesson: 'what-if',
      tip: "What if row 2's {2} were not the ■?",
    }),
    find('Knock-on', board(3, 5), ['314 0,1', '523 2,0', '241 1,0'], {
      lesson: 'suppose',
      tip: "Which two earned row 2's ■s? Try each pair.",
    }),
    strike('Thin ice', board(4, 6), ['2223 0,1', '1411 1,1'], {
      lesson: 'what-if',
      tip: 'What if {4} were in slot 2?',
    }),
    ask('Fork', board(4, 6), ['3461 2,2', '5653 0,2', '6426 0,2'], { lesson: 'what-if' }),
    find('Alibi', board(4, 6), ['6165 1,1', '4464 1,0', '2653 3,0'], {
      lesson: 'suppose',
      tip: "One of row 3's symbols is lying. Try each.",
    }),
    beat('Cornered', board(4, 6), ['6654 0,0', '3111 1,1', '3514 0,2'], {
      lesson: 'what-if',
      par: 3,
    }),
    find(
      'Whodunnit',
      VARIANT_RULES.bulls,
      ['4681 0,1', '3907 0,2', '7124 2,0', '4590 1,1', '6792 1,1'],
      { lesson: 'suppose', tip: "Try each pair for row 3's ■s." },
    ),
  ],
};
