import type { Catalogue } from '../catalogue';

export const review: Catalogue['review'] = {
  verdicts: {
    won: 'Descifrada',
    sound: 'Bien jugado',
    'weak-question': 'Intento flojo',
    'missed-deduction': 'Despiste',
    'lost-chance': 'Arriesgado',
    repeated: 'Intento repetido',
  },
};
