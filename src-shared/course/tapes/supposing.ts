import { VARIANT_RULES } from '../../engine/rules';
import { board, type Tape } from '../tape';

export const SUPPOSING: Tape = {
  name: 'Supposing',
  idea: 'Try an idea, and see what breaks.',
  techniques: ['what-if', 'suppose', 'shortlist', 'long-chain'],
  example: {
    rules: board(3, 5),
    rows: ['123 2,0', '245 1,0'],
    steps: [
      {
        words:
          'When you are stuck, suppose something and see where it leads. Suppose that {3} is not in slot 3.',
        rows: [1, 2],
      },
      {
        words: "Then row 1's two ■s must be the others: {1} in slot 1, and {2} in slot 2.",
        rows: [1],
      },
      {
        words:
          'But that {2} would earn a □ in row 2, and row 2 has none. The idea has broken a row.',
        rows: [2],
      },
      { words: 'So the opposite is true: {3} is in slot 3.', rows: [1, 2], notes: '3@3' },
    ],
  },
  levels: [
    {
      name: 'What if',
      task: 'strike',
      rules: board(3, 4),
      rows: ['222 0,0', '424 1,1'],
      tip: 'There are two {4}s. What if neither is in slot 2?',
    },
    {
      name: 'Dead end',
      task: 'find',
      rules: board(3, 4),
      rows: ['133 0,0', '142 1,1', '231 0,1'],
      tip: "What if row 2's {2} were not the ■?",
    },
    {
      name: 'Knock-on',
      task: 'find',
      rules: board(3, 5),
      rows: ['314 0,1', '523 2,0', '241 1,0'],
      tip: "Which two earned row 2's ■s? Try each pair.",
    },
    {
      name: 'Thin ice',
      task: 'strike',
      rules: board(4, 6),
      rows: ['2223 0,1', '1411 1,1'],
      tip: 'What if {4} were in slot 2?',
    },
    {
      name: 'Fork',
      task: 'ask',
      rules: board(4, 6),
      rows: ['3461 2,2', '5653 0,2', '6426 0,2'],
    },
    {
      name: 'Alibi',
      task: 'find',
      rules: board(4, 6),
      rows: ['6165 1,1', '4464 1,0', '2653 3,0'],
      tip: "One of row 3's symbols is lying. Try each.",
    },
    {
      name: 'Cornered',
      task: 'par',
      par: 3,
      rules: board(4, 6),
      rows: ['6654 0,0', '3111 1,1', '3514 0,2'],
    },
    {
      name: 'Whodunnit',
      task: 'find',
      rules: VARIANT_RULES.bulls,
      rows: ['4681 0,1', '3907 0,2', '7124 2,0', '4590 1,1', '6792 1,1'],
      tip: "Try each pair for row 3's ■s.",
    },
  ],
};
