import type { TapeWords } from '../../../course/tape';

export const marks = {
  name: 'Marks',
  idea: 'See what a row says at a glance.',
  example: {
    notes:
      'This grid is your notes. Each column lists what could be in one slot. You strike out what cannot.',
    'no-marks':
      'Row 1 earned no marks. So {1} and {2} are not in the code. Strike them from every slot.',
    'none-in-place':
      'Row 2 has no ■, so no symbol is in its right slot. Strike each one from the slot where it stands.',
    'all-there':
      'Row 3 has four marks, one for each symbol. So the code is those four in some order. It has no {6}.',
    'order-of-marks':
      'Marks do not point at slots: ■ always comes first. Two symbols of row 3 are in place, but it does not say which.',
  },
  /** What the first level says before each guess, by that guess. The last is the code. */
  leads: {
    '222': 'Three symbols are hidden. Each guess earns marks that help you find them.\nTry {222}.',
    '121': 'No marks! So there is no {2} in the code.\nNow try {121}.',
    '212':
      '□ means a right symbol in the wrong slot. There is a {1}, but not at either end.\nTry {212}.',
    '313':
      '■ means a right symbol in the right slot: that {1}. The ends are not {1} or {2}.\nWhat is the code?',
  },
  levels: {
    'first-code': { name: 'First code' },
    'cold-shoulder': {
      name: 'Cold shoulder',
      tip: 'No marks: none of these is in the code. A wrong strike costs a ★.',
    },
    'wrong-seats': { name: 'Wrong seats', tip: 'No ■: no symbol is in its right slot.' },
    'last-one-left': {
      name: 'Last one left',
      tip: 'Work it out in your head. A wrong code costs a ★.',
    },
    'three-clues': { name: 'Three clues', tip: 'Your notes can help. They are free.' },
    'full-house': { name: 'Full house', tip: 'Four marks: the code has no other symbols.' },
    'either-or': { name: 'Either or', tip: 'All three must move. Two codes fit: try one.' },
    'all-change': { name: 'All change', tip: 'Start with the row of four marks.' },
  },
} satisfies TapeWords & { leads: Record<string, string> };
