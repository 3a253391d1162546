import type { TapeWords } from '../../../course/tape';

export const counting = {
  name: 'Counting',
  idea: 'Which symbol earned each mark?',
  example: {
    'one-each':
      'Row 1 is all {2}s, and earned one mark. So the code has exactly one {2}. A second would earn a second mark.',
    'used-up':
      'That {2} must have earned the □ of row 2, so it is not in slot 1. No mark is left for {3} or {6}: strike them.',
    'only-one-left':
      'Row 3 has one mark. {3} and {6} are out, so {5} earned it. The code has a {5}.',
    full: 'Row 4 found two more symbols. With the {2} and the {5} that makes four. The code is full, so it has no {7}.',
  },
  levels: {
    'spoken-for': { name: 'Spoken for', tip: "Which symbol earned row 2's mark? Which did not?" },
    'only-suspect': {
      name: 'Only suspect',
      tip: "No slot can hold {4}. So what earned row 1's mark?",
    },
    'no-vacancies': { name: 'No vacancies', tip: 'Add up the marks. Is there room for more?' },
    'roll-call': { name: 'Roll call', tip: "Find slot 1 first. Then what earned row 3's mark?" },
    'head-count': { name: 'Head count', tip: 'Could the {5}s earn three marks alone?' },
    'last-two': { name: 'Last two', tip: 'Two codes fit. Work out either, and play it.' },
    stocktaking: { name: 'Stocktaking' },
    'the-audit': { name: 'The audit', tip: 'Rows 3 and 4 find all four symbols between them.' },
  },
} satisfies TapeWords;
