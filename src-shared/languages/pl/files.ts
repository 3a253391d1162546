import type { Catalogue } from '../catalogue';
import type { Count } from '../grammar';
import { counted, formFor, listed, number } from './grammar';

const games = ({ count }: Count): string =>
  counted(count, { one: 'gra', few: 'gry', many: 'gier' });
const gamesAsObject = (count: number): string =>
  counted(count, { one: 'grę', few: 'gry', many: 'gier' });
const omitted = ({ count, name }: Count & { name: string }): string =>
  count === 1 ? `1 grę (${name})` : gamesAsObject(count);

export const files: Catalogue['files'] = {
  title: 'Twoje dane',
  jobs: {
    export: 'Eksport',
    backup: 'Kopia',
    reset: 'Zerowanie',
    restore: 'Przywracanie',
    rescue: 'Zapis awaryjny',
  },
  working: 'Chwileczkę...',
  done: 'Gotowe',
  notDone: 'Bez zmian',
  savedAs: {
    export: 'Zapisano jako',
    backup: 'Zapisano jako',
    reset: 'Rekordy wyzerowane. Ich kopia to',
    rescue: 'Przywrócisz je z pliku',
  },

  reset: {
    title: 'Wyzerować?',
    warning:
      'Znikną historia, statystyki, twoje gwiazdki, najlepsze wyniki i pojedynki. Zostanie kopia, którą można przywrócić.',
  },

  restore: {
    title: 'Przywracanie',
    effect: 'Gry z kopii dołączą do twoich, a jej opcje zastąpią obecne.',
    noneFound: 'Nie ma kopii ani w Dokumentach, ani w folderze gry.',
    unlisted: ({ folders }) => `Nie można przeszukać: ${listed(folders)}`,
    occasions: {
      reset: { name: 'Reset', note: 'Sprzed zerowania.' },
      rescue: { name: 'Awaria', note: 'Uratowane gry.' },
    },
    games,
    holds: ({ count }) =>
      `${counted(count, { one: 'ukończona', few: 'ukończone', many: 'ukończonych' })}.`,
    restored: ({ count }) => `Kopia przywrócona. Nowe ukończone gry: ${number(count)}.`,
    leftOut: {
      'ended-differently': (them) => `Pominięto ${omitted(them)}: tutaj wynik jest inny.`,
      'over-here': (them) => `Pominięto ${omitted(them)}: tutaj jest już po grze.`,
      'played-differently': (them) => `Pominięto ${omitted(them)}: tutaj ruchy są inne.`,
      'slot-taken': (them) => `Pominięto ${omitted(them)} w toku: masz już własną.`,
      'now-practice': (them) => `Uznano ${omitted(them)} za trening: szyfr był ci znany.`,
      'over-there': (them) => `Zamknięto ${omitted(them)}: w kopii jest już po grze.`,
    },
    lapsed: ({ name }) => `Przepada: ${name}, już po terminie.`,
  },

  unsaved: {
    title: 'Wyjść?',
    allSaved: 'Wszystko jest już zapisane.',
    rescued: 'Twoje ostatnie gry są w kopii.',
    wouldBeLost: 'Jeśli teraz wyjdziesz, przepadną.',
  },

  notices: {
    title: 'Twoje pliki',
    newer: ({ file }) => `Plik ${file} pochodzi z nowszej wersji gry.`,
    newerIsLeft: 'Zostaje bez zmian. Możesz grać, ale ta wersja nic w nim nie zapisze.',
    unreadable: ({ file }) =>
      `Nie można teraz odczytać pliku ${file}. Może używa go inny program albo brakuje uprawnień.`,
    unreadableIsLeft: 'Zostaje bez zmian. Gra wczyta go, gdy tylko się da. Tymczasem możesz grać.',
    displaced: ({ file }) =>
      `Plik ${file} znów da się odczytać, ale miejsce jednej z jego gier zajęła już nowa.`,
    displacedIsKept: 'Tamta jest w kopii, którą można przywrócić:',
    recovered: ({ file, count }) =>
      `W pliku ${file} brakowało ${number(count)} ${formFor(count, { one: 'gry', few: 'gier', many: 'gier' })} z jego ostatniej dobrej kopii.`,
    nothingLost: 'Nic nie przepadło: plik znów jest cały.',
    deleted: ({ file }) => `Plik ${file} zniknął, więc historia zaczyna się od nowa.`,
    deletedAreKept: 'Jego gry są w kopii, którą można przywrócić:',
    oversized: ({ file }) =>
      `Plik ${file} był o wiele za duży. Zastępuje go ostatnia dobra kopia, o ile była.`,
    damaged: ({ file }) => `Plik ${file} był uszkodzony. Zachowano to, co dało się odczytać.`,
    nowHolds: ({ count }) => `Zawiera teraz ${gamesAsObject(count)}.`,
    oldFile: 'Stary plik to',
  },
};
