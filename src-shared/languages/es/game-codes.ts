import type { Catalogue } from '../catalogue';

export const gameCodes: Catalogue['gameCodes'] = {
  title: 'Códigos',
  kinds: {
    'game-code': { name: 'Código', play: 'Jugar este código' },
    seed: { name: 'Semilla', play: 'Jugar esta semilla' },
  },
  empty: 'nada escrito',
  howToEnter: 'Escribe, pega o usa Añadir.',
  nothingToPaste: 'No hay nada que pegar.',
  nothingToShare: 'Esta partida no tiene código.',
};
