import type { TapeWords } from '../../../course/tape';

export const supposing = {
  name: 'Supposing',
  idea: 'Try an idea, and see what breaks.',
  example: {
    suppose:
      'When you are stuck, suppose something and see where it leads. Suppose that {3} is not in slot 3.',
    then: "Then the other two earned row 1's ■s: {1} is in slot 1, and {2} is in slot 2.",
    but: 'But that {2} would earn a □ in row 2, and row 2 has none. The idea must be wrong.',
    so: 'So the opposite is true: {3} is in slot 3.',
  },
  levels: {
    'what-if': { name: 'What if', tip: 'There are two {4}s. What if neither is in slot 2?' },
    'dead-end': { name: 'Dead end', tip: "What if row 2's {2} were not the ■?" },
    'knock-on': { name: 'Knock-on', tip: "Which two earned row 2's ■s? Try each pair." },
    'thin-ice': { name: 'Thin ice', tip: 'What if {4} were in slot 2?' },
    fork: { name: 'Fork' },
    alibi: { name: 'Alibi', tip: "One of row 3's symbols is wrong. Try each." },
    cornered: { name: 'Cornered' },
    whodunnit: { name: 'Whodunnit', tip: "Try each pair for row 3's ■s." },
  },
} satisfies TapeWords;
