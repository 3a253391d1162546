import type { TapeWords } from '../../../course/tape';

export const comparing = {
  name: 'Comparing',
  idea: 'Read two rows side by side.',
  example: {
    totals:
      'Rows 1 and 2 share no symbol, and have four marks between them. That is the whole code, so it has no {3} or {6}.',
    'one-change':
      'Row 3 is row 1 with one change, and it gained a ■. Only the change can explain that: {4} is in slot 4.',
    moral:
      'Look for rows that are nearly alike. If their marks differ, the symbols that changed are the reason.',
  },
  levels: {
    'one-change': { name: 'One change', tip: 'One symbol changed, and a mark was gained.' },
    'sum-of-parts': { name: 'Sum of parts', tip: 'These rows share no symbol. Add their marks.' },
    'near-twins': { name: 'Near twins', tip: 'Compare rows 1 and 2.' },
    shuffle: { name: 'Shuffle', tip: 'Two symbols moved, and gained two ■s.' },
    'double-take': { name: 'Double take' },
    'trade-in': { name: 'Trade-in', tip: 'Which symbols do rows 1 and 2 not share?' },
    herding: { name: 'Herding' },
    'five-wide': { name: 'Five wide' },
  },
} satisfies TapeWords;
