import type { Catalogue } from '../catalogue';

export const desktop: Catalogue['desktop'] = {
  menu: {
    game: '&Gra',
    newGame: '&Nowa gra',
    home: '&Menu',
    coach: '&Trener',
    switchMachine: 'Zmień &komputer',
    records: '&Rekordy',
    settings: '&Opcje',
    quit: '&Zakończ',
    view: '&Widok',
    fullscreen: '&Pełny ekran',
    help: 'Pomo&c',
    howToPlay: '&Jak grać',
    credits: '&Autorzy',
  },
  macMenu: {
    about: 'O programie',
    hide: 'Ukryj Codebreaker Cabinet',
    hideOthers: 'Ukryj pozostałe',
    unhide: 'Pokaż wszystko',
    close: 'Zamknij okno',
    edit: 'Edycja',
    undo: 'Cofnij',
    redo: 'Przywróć',
    cut: 'Wytnij',
    copy: 'Kopiuj',
    paste: 'Wklej',
    selectAll: 'Zaznacz wszystko',
    window: 'Okno',
    minimize: 'Minimalizuj',
    zoom: 'Zmień rozmiar',
  },
  dialogs: {
    saveTitle: 'Zapisz plik',
    save: 'Zapisz',
    openTitle: 'Wybierz kopię',
    open: 'Otwórz',
    backup: 'Kopia zapasowa',
    spreadsheet: 'Arkusz kalkulacyjny',
    crashTitle: 'Codebreaker Cabinet musi się zamknąć',
    crash: ({ reason }) =>
      `Obraz wciąż ulega awarii (${reason}). Może pomóc uruchomienie z opcją --disable-gpu.`,
  },
  entry: {
    summary: 'Złam szyfr na dwóch 8-bitowych komputerach',
    keywords: 'łamigłówka;szyfr;kod;retro;logika;',
    description:
      'Odgadnij ukryty szyfr na podstawie ocen kolejnych prób. Dwie gry z domowych komputerów stoją w jednym automacie, za szkłem kineskopu. Graj bez sieci: klawiaturą, padem, myszą lub z czytnikiem ekranu.',
  },
};
