import type { Verdict } from '../../solver/lessons';

export const review = {
  verdicts: {
    won: 'Cracked it',
    sound: 'Good guess',
    'weak-question': 'Weak guess',
    'missed-deduction': 'Missed clue',
    'lost-chance': 'Risky guess',
    repeated: 'Repeated guess',
  } satisfies Record<Verdict['kind'], string>,
};
