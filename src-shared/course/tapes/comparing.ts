import { VARIANT_RULES } from '../../engine/rules';
import { board, type Tape } from '../tape';

export const COMPARING: Tape = {
  name: 'Comparing',
  idea: 'Read two rows side by side.',
  techniques: ['one-change', 'same-symbols', 'totals', 'symbol-swap', 'changed-slots'],
  example: {
    rules: board(4, 6),
    rows: ['1122 0,1', '4455 1,2', '1124 1,1'],
    steps: [
      {
        words:
          'Rows 1 and 2 share no symbol, and have four marks between them. That is the whole code, so it has no {3} or {6}.',
        rows: [1, 2],
        notes: '3 6',
      },
      {
        words:
          'Row 3 is row 1 with one change, and it gained a ■. Only the change can explain that: {4} is in slot 4.',
        rows: [1, 3],
        notes: '4@4',
      },
      {
        words:
          'Look for rows that are nearly alike. What differs in their marks comes from what differs in them.',
        rows: [1, 3],
      },
    ],
  },
  levels: [
    {
      name: 'One change',
      task: 'strike',
      rules: board(3, 4),
      rows: ['412 0,1', '413 0,2'],
      tip: 'One symbol changed, and a mark was gained.',
    },
    {
      name: 'Sum of parts',
      task: 'strike',
      rules: board(4, 6),
      rows: ['1551 0,1', '6263 2,1'],
      tip: 'These rows share no symbol. Add their marks.',
    },
    {
      name: 'Near twins',
      task: 'find',
      rules: board(3, 5),
      rows: ['354 1,1', '554 2,0', '413 1,0'],
      tip: 'Compare rows 1 and 2.',
    },
    {
      name: 'Shuffle',
      task: 'find',
      rules: board(4, 6),
      rows: ['3566 1,2', '6536 3,0', '1522 2,0'],
      tip: 'Two symbols moved, and gained two ■s.',
    },
    {
      name: 'Double take',
      task: 'ask',
      rules: board(4, 6),
      rows: ['5261 1,0', '5266 1,1', '5462 2,0'],
    },
    {
      name: 'Trade-in',
      task: 'find',
      rules: board(4, 6),
      rows: ['6246 1,0', '1324 0,3', '3154 0,2', '3421 0,3'],
      tip: 'Which symbols do rows 1 and 2 not share?',
    },
    {
      name: 'Herding',
      task: 'par',
      par: 3,
      rules: VARIANT_RULES.bulls,
      rows: ['9165 0,1', '9265 1,1', '8412 1,1', '9041 0,1'],
    },
    {
      name: 'Five wide',
      task: 'find',
      rules: VARIANT_RULES.super,
      rows: ['16621 2,1', '18621 3,0', '73748 1,1', '57234 0,2'],
    },
  ],
};
