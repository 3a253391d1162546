import type { Catalogue } from '../catalogue';
import { counted, listed, number } from './grammar';

const NOTE_STATES = { open: 'możliwy', struck: 'skreślony', certain: 'pewny' };

export const speech: Catalogue['speech'] = {
  symbols: {
    spectrum: {
      1: 'niebieski',
      2: 'czerwony',
      3: 'fioletowy',
      4: 'zielony',
      5: 'błękitny',
      6: 'żółty',
      7: 'biały',
      8: 'żółto-czerwony',
      9: 'biało-fioletowy',
      10: 'błękitno-zielony',
    },
    atari: {
      1: 'wykrzyknik',
      2: 'krzyżyk',
      3: 'dolar',
      4: 'procent',
      5: 'ampersand',
      6: 'małpa',
      7: 'pytajnik',
      8: 'plus',
      9: 'równa się',
      10: 'ukośnik',
    },
  },
  symbolWithEnding: ({ name, ending }) => `${name}${ending}`,
  loneMark({ mark, after }) {
    const stem = { exact: 'celn', near: 'bliski' }[mark];
    if (/^(żadnego|brak)$/i.test(after)) return `${stem}ego`;
    const isMany = /^(zero|pięć|sześć|samo|więcej|mniej)$/i.test(after);
    return isMany ? { exact: 'celnych', near: 'bliskich' }[mark] : `${stem}e`;
  },
  signs: {
    exact: 'celne',
    near: 'bliskie',
    none: 'brak trafienia',
    hidden: 'ukryty',
    ruledOut: 'wykluczony',
    star: 'gwiazdkę',
  },
  stars: ({ count, most }) => `${count} z ${most} gwiazdek`,
  marks: {
    exact: ({ count }) => counted(count, { one: 'celne', few: 'celne', many: 'celnych' }),
    near: ({ count }) => counted(count, { one: 'bliskie', few: 'bliskie', many: 'bliskich' }),
    order: { higher: 'szyfr jest wyższy', lower: 'szyfr jest niższy' },
    waiting: 'ocena będzie później',
    refused: 'próba odrzucona',
  },

  standby: {
    boot: 'Wczytywanie. Pominiesz je dowolnym klawiszem.',
    off: 'Komputer wyłączony. Włączysz go dowolnym klawiszem.',
  },
  parts: {
    board: 'Plansza',
    controls: 'Sterowanie',
    rows: 'Próby',
    notes: 'Notatki',
    pastNotes: 'Co było wtedy wiadomo',
    secret: 'Tajny szyfr',
    gameOver: 'Koniec gry',
    fittingCodes: 'Szyfry, które pasowały na początku',
    dailies: 'Twoje szyfry dnia',
  },

  board: {
    toWin: ({ stars }) => `Do zdobycia: ${stars}.`,
    robotGuesses: ({ code }) => `Próba robota: ${code}.`,
    type: ({ symbol }) => `Wpisz: ${symbol}`,
    goHome: 'Przejdź do menu',
    button: ({ name }) => `Przycisk ${name}`,
    uncovered: ({ slot, symbol }) => `Na polu ${slot} szyfru jest ${symbol}`,
  },
  slot: {
    name: ({ slot }) => `Pole ${slot}`,
    empty: 'puste',
    filled: 'wypełnione',
    againstNotes: 'Wbrew twoim notatkom',
    held: 'Przypięte',
    changed: 'Zmienione',
  },
  row: {
    flagged: 'Oznaczony',
    lied: 'Ten rząd skłamał. Prawdziwa ocena',
    codesLeft: ({ count }) => `Pozostałe szyfry: ${number(count)}`,
  },
  notes: {
    strikeEverywhere: ({ symbol }) => `Skreśl w całym szyfrze: ${symbol}`,
    cell: ({ symbol, slot, state }) => `Symbol ${symbol} na polu ${slot}: ${NOTE_STATES[state]}`,
    counted: ({ count }) =>
      `Występuje w szyfrze ${counted(count, { one: 'raz', few: 'razy', many: 'razy' })}.`,
  },

  page: {
    poster: 'Na ekranie wczytuje się obrazek i gra melodia.',
    chart: ({ values }) => `Od najstarszych: ${listed(values.map((value) => number(value)))}.`,
    example: 'Na przykład:',
    exampleCode: ({ code }) => `Na przykład szyfr to ${code}`,
    crowd: 'Jest ich za dużo, by je wymienić.',
    yourCode: ({ code }) => `Twój szyfr to ${code}.`,
    coveredCode: 'Twój szyfr jest zakryty.',
  },
  run: {
    floor: ({ floor }) => `Piętro ${floor}`,
    unknownSafe: 'Sejf',
    cracked: ({ guesses }) =>
      `otwarto w ${counted(guesses, { one: 'próbie', few: 'próbach', many: 'próbach' })}`,
    par: ({ par }) => `norma ${par}`,
    states: { failed: 'nie otwarto', here: 'tu jesteś', ahead: 'jeszcze przed tobą' },
  },
  duel: {
    says: ({ name, line }) => `${name} mówi: ${line}`,
    suspects: ({ name, count }) =>
      `${name} ma ${counted(count, { one: 'kandydata', few: 'kandydatów', many: 'kandydatów' })}.`,
    noTurn: ({ name }) => `${name}: jeszcze bez tury.`,
    score: ({ name, total, rounds }) =>
      `${name}: razem ${total}. W kolejnych rundach: ${rounds.join(', ')}.`,
  },
};
