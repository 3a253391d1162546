import type { Catalogue } from '../catalogue';

export const gameCodes: Catalogue['gameCodes'] = {
  title: 'Kody gier',
  kinds: {
    'game-code': { name: 'Kod gry', play: 'Zagraj z tym kodem' },
    seed: { name: 'Ziarno', play: 'Zagraj z tym ziarnem' },
  },
  empty: 'pusto',
  howToEnter: 'Wpisz, wklej lub dodawaj znaki.',
  nothingToPaste: 'Nie ma czego wkleić.',
  nothingToShare: 'Ta gra nie ma kodu.',
};
