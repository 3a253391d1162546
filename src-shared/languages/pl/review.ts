import type { Catalogue } from '../catalogue';

export const review: Catalogue['review'] = {
  verdicts: {
    won: 'Szyfr złamany',
    sound: 'Dobra próba',
    'weak-question': 'Słaba próba',
    'missed-deduction': 'Przeoczenie',
    'lost-chance': 'Ryzykowna próba',
    repeated: 'To już było',
  },
};
