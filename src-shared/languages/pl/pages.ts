import type { Catalogue } from '../catalogue';

export const pages: Catalogue['pages'] = {
  presses: {
    arrows: 'Strzałki',
    dPad: 'Krzyżak',
    screen: 'Ekran',
    letters: 'Litery',
    leftAndRight: 'Lewo, prawo',
    upAndDown: 'Góra, dół',
    anyKey: 'Dowolny klawisz',
    anyButton: 'Dowolny przycisk',
    fire: 'Fire',
    rightClick: 'Prawy klik',
    click: 'Klik',
    holding: ({ button }) => `Trzymaj ${button}`,
    drawnKey: ({ letter }) => `Klawisz ${letter}`,
  },
  effects: {
    select: 'Zaznacz',
    clickChoice: 'Kliknij opcję',
    bind: 'Przypisz',
    type: 'Pisz',
    change: 'Zmień',
    choose: 'Wybierz',
    erase: 'Usuń',
    back: 'Wróć',
    otherMachine: 'Drugi komputer',
  },
  tips: { choose: 'wybierz', change: 'zmień', next: 'dalej', erase: 'usuń', back: 'wróć' },
  looking: 'Szukam...',
  done: 'Postęp',
  fileTasks: {
    'reading-history': 'Czytam historię...',
    'writing-file': 'Zapisuję plik...',
    'reading-backup': 'Sprawdzam kopię...',
    'writing-history': 'Dodaję gry z kopii...',
  },
};
