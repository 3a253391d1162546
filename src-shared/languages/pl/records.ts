import type { Catalogue } from '../catalogue';
import { counted, listed, number } from './grammar';

/** In the genitive. */
const ofGames = (count: number): string =>
  counted(count, { one: 'gry', few: 'gier', many: 'gier' });

export const records: Catalogue['records'] = {
  counting: 'Liczę...',
  unreadable:
    'Nie udało się odczytać zapisanego pliku, więc może tu brakować gier. Zajrzyj za chwilę.',
  trophies: {
    stars: { label: 'Gwiazdki', howToWin: 'Zalicz poziom' },
    streak: { label: 'Seria dni', howToWin: 'Zagraj dziś' },
    run: { label: 'Rekord skoku', howToWin: 'Ukończ skok' },
    rivals: { label: 'Pokonani', howToWin: 'Pokonaj robota' },
    skill: { label: 'Wprawa', howToWin: 'Graj bez rad' },
  },
  notes: {
    stars: ({ count }) =>
      `Do zdobycia w kursie: ${counted(count, { one: 'gwiazdka', few: 'gwiazdki', many: 'gwiazdek' })}.`,
    streak: 'Szyfry dnia złamane z rzędu. Zobacz kalendarz.',
    runs: ({ count }) =>
      `${counted(count, { one: 'skok', few: 'skoki', many: 'skoków' })}. Zobacz najlepsze.`,
    oldRun: 'Z dawnego Skoku. Zobacz najlepsze.',
    beaten: ({ names }) => `Pokonani: ${listed(names)}.`,
    duels: ({ count }) =>
      `${counted(count, { one: 'pojedynek', few: 'pojedynki', many: 'pojedynków' })}. Zobacz bilans.`,
    skill: 'W skali do 100, z gier bez pomocy.',
  },
  filter: {
    any: {
      mode: 'Każdy',
      board: 'Każda',
      lock: 'Każdy',
      machine: 'Każdy',
      help: 'Obojętnie',
      result: 'Każdy',
    },
    allGames: 'Wszystkie',
    mainModes: 'Główne tryby',
    noLock: 'Bez zamka',
    assisted: 'Z pomocą',
    unaided: 'Bez pomocy',
    won: 'Wygrane',
    notWon: 'Bez wygranej',
    mode: ({ name }) => `Tryb: ${name}`,
    board: ({ name }) => `Plansza: ${name}`,
    andMore: ({ name, count }) => `${name} (+${count})`,
    matching: 'Pasujące gry',
    counted: 'W statystykach',
    scope: ({ names }) => `Główne tryby: ${listed(names)}. Trening się nie liczy.`,
  },
  statistics: {
    played: 'Gry',
    won: 'Wygrane',
    robotWon: 'Robot wygrał',
    mean: 'Średnio prób',
    meanAndOptimum: 'Średnia / ideał',
    bestStreak: 'Rekord serii',
    bestTime: 'Najlepszy czas',
    chart: 'Wygrane według liczby prób',
    empty: 'Nie ma tu jeszcze czego liczyć. Skoki, pojedynki i poziomy mają własne trofea.',
    assistedLeftOut: ({ count }) => `Nie licząc ${ofGames(count)} z pomocą.`,
    leftOut: ({ count }) => `Nie licząc ${ofGames(count)} z historii.`,
  },
  history: {
    heads: { date: 'Data', game: 'Gra', result: 'Wynik', skill: 'Wpr.' },
    help: 'pomoc',
    robot: 'Robot',
    friend: 'Znajomy',
    skill: ({ skill }) => `wprawa ${skill}`,
    practice: 'trening',
    assisted: 'z pomocą',
    page: ({ page, count }) => `${number(page)} z ${number(count)}`,
    empty: 'Nie ma jeszcze ukończonych gier.',
    noMatch: 'Żadna gra nie pasuje do filtra.',
    row: ({ row }) => `Rząd ${row}`,
    code: 'Szyfr',
    copyGameCode: 'Kopiuj kod gry',
  },
  skill: {
    title: ({ skill }) => `Wprawa ${skill}`,
    empty: 'Ukończ grę bez pomocy, a zobaczysz tu swoją wprawę i to, co ci najczęściej umyka.',
    chart: ({ count }) => `W skali do 100, z ${ofGames(count)} bez pomocy`,
    grading: ({ graded, count }) => `Oceniam: ${graded} z ${count}...`,
    trendNeeds: ({ count }) => `Do trendu brakuje jeszcze ${ofGames(count)}.`,
    steady: 'Bez zmian.',
    rising: ({ before, now }) => `Rośnie z ${before} do ${now}.`,
    falling: ({ before, now }) => `Spada z ${before} do ${now}.`,
    mostMissed: ({ name, count }) =>
      `Najczęściej umyka ci: "${name}", ${counted(count, { one: 'raz', few: 'razy', many: 'razy' })}.`,
    weakGuesses: ({ count }) =>
      `Bez przeoczeń. ${counted(count, { one: 'słaba próba', few: 'słabe próby', many: 'słabych prób' })}.`,
    flawless: 'Bez przeoczeń.',
    mistakes: ({ count }) =>
      `${counted(count, { one: 'pozycja', few: 'pozycje', many: 'pozycji' })} z twoich gier.`,
    noMistakes: 'Nie masz błędów do przećwiczenia.',
    tape: 'Uczy tego, co ci najczęściej umyka.',
  },
};
