import type { TapeWords } from '../../../course/tape';

export const placing = {
  name: 'Placing',
  idea: 'Pin each symbol to its slot.',
  example: {
    'must-be-exact':
      'Row 1 rules out {3} and {5}. So {4} earned the ■ of row 2: it is in slot 1, and no other symbol is.',
    'last-place':
      'Rows 3 and 4 show that the code has a {1}, but not in slot 1, 3 or 4. Only slot 2 is left for it.',
    'nothing-near': 'Row 5 has no □. A {2} in slot 3 would have earned one, so strike it there.',
  },
  levels: {
    pinned: { name: 'Pinned', tip: 'Which symbol earned the ■? Its slot holds nothing else.' },
    'one-seat-left': { name: 'One seat left', tip: 'Which two symbols can have earned the ■s?' },
    'dead-on': { name: 'Dead on' },
    dominoes: { name: 'Dominoes', tip: 'Each symbol you place leads to the next.' },
    'near-miss': { name: 'Near miss', tip: 'Two codes fit. Row 3 has no □.' },
    'seating-plan': { name: 'Seating plan' },
    'bulls-eye': { name: 'Bulls-eye', tip: 'No symbol is used twice.' },
    'closing-in': { name: 'Closing in' },
  },
} satisfies TapeWords;
