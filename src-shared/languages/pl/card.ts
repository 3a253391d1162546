import type { Catalogue } from '../catalogue';
import { counted } from './grammar';

const symbols = (count: number): string =>
  counted(count, { one: 'symbol', few: 'symbole', many: 'symboli' });

export const card: Catalogue['card'] = {
  devices: { keyboard: 'Klawiatura', pad: 'Pad', pointer: 'Mysz' },
  about: {
    game: {
      heading: 'Gra',
      words: 'Szyfr jest ukryty. Ułóż rząd symboli, odczytaj jego ocenę i próbuj dalej.',
    },
    daily: {
      heading: 'Szyfr dnia',
      words: 'Każdego dnia wszyscy łamią ten sam szyfr. Jedna gra, bez pomocy.',
    },
    course: {
      heading: 'Nauka',
      words: 'Kurs uczy jednej rzeczy naraz. Trener uzasadnia każdą radę.',
    },
    run: {
      heading: 'Skok',
      words: 'Dziewięć sejfów i jeden zapas prób. Każdy otwarty sejf daje narzędzie albo próby.',
    },
    duel: {
      heading: 'Pojedynki',
      words: 'Jedna strona ukrywa szyfr, druga go łamie. Im mniej prób, tym lepiej.',
    },
    records: {
      heading: 'Rekordy',
      words: 'Każda skończona gra się zapisuje. Możesz ją przeanalizować lub powtórzyć.',
    },
    workshop: {
      heading: 'Automat',
      words: 'Opcje i gry zapisują się na bieżąco, tylko na tym urządzeniu.',
    },
    warning: {
      heading: 'Uwaga',
      words: 'Najpierw przeczytaj ekran. Nic się nie zmieni, dopóki nie wybierzesz.',
    },
  },
  rules: {
    guess: ({ pegs, count }) =>
      `Złam szyfr (${symbols(pegs)}) w ${counted(count, { one: 'próbie', few: 'próbach', many: 'próbach' })}. Każda dostaje ocenę:`,
    puzzle: ({ pegs }) =>
      `Do tych ocen pasuje tylko jeden szyfr (${symbols(pegs)}). Masz jedną próbę.`,
    strikes: 'Skreśl w notatkach wszystko, co wykluczają rzędy. Ich oceny:',
    watching: ({ pegs }) => `Robot łamie szyfr (${symbols(pegs)}). Każda próba dostaje ocenę:`,
    hideForRobot: ({ pegs }) =>
      `Ukryj szyfr (${symbols(pegs)}) przed robotem. Każda próba dostanie ocenę:`,
    hideForFriend: ({ pegs }) =>
      `Ukryj szyfr (${symbols(pegs)}) przed drugą osobą. Każda próba dostanie ocenę:`,
    marks: ({ pegs }) => `Wymyśl szyfr (${symbols(pegs)}) i oceniaj próby robota:`,
  },
  presses: {
    directions: 'Kierunki',
    rightStick: 'Prawa gałka',
    lastDigit: 'Ost. cyfra',
    notes: 'Notatki',
    slots: 'Pola',
    drawnKeys: 'Klawisze',
    drawnMarkKeys: 'Klaw. 1, 2',
  },
  effects: {
    switchOn: 'Włącz',
    skipLoading: 'Pomiń',
    selectCell: 'Zaznacz kratkę',
    strikeSymbol: 'Skreśl symbol',
    clickToStrike: 'Klik skreśla',
    stepNote: 'Zmień notatkę',
    backToRow: 'Wróć do rzędu',
    playsRow: 'Sprawdza rząd',
    clickToChange: 'Klik zmienia',
    typeSymbol: 'Wpisz symbol',
    clickToType: 'Klik wpisuje',
    addMark: 'Dodaj trafienie',
  },
  steering: {
    symbols: { across: 'Pole', upright: 'Symbol', both: 'Pole, symbol', dial: 'Wskaż symbol' },
    marks: {
      across: 'Miejsce',
      upright: 'Trafienie',
      both: 'Ustaw ocenę',
      dial: 'Wskaż trafienie',
    },
  },
};
