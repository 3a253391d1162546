import type { Catalogue } from '../catalogue';
import { number } from './grammar';

const CAUSES = {
  'disk-full': 'dysk jest pełny',
  'read-only': 'folder jest tylko do odczytu',
  'newer-file': 'jeden z plików pochodzi z nowszej wersji',
  'history-full': 'historia byłaby za duża',
  unreadable: 'jednego z plików nie można teraz odczytać',
  failed: 'system na to nie pozwala',
};

export const fileFaults: Catalogue['fileFaults'] = {
  notSaving: {
    'disk-full': 'Brak zapisu: dysk jest pełny',
    'read-only': 'Brak zapisu: tylko do odczytu',
    'newer-file': 'Brak zapisu: zbyt nowy plik',
    'history-full': 'Brak zapisu: za duża historia',
    unreadable: 'Brak zapisu: nieczytelny plik',
    failed: 'Brak zapisu: błąd systemu',
  },
  unsaved: ({ problem }) => `Twoje ostatnie gry nie są zapisane: ${CAUSES[problem]}.`,
  jobFailed: ({ problem }) => `Nie udało się: ${CAUSES[problem]}.`,
  writeFailed: ({ path, problem }) => `Nie udało się zapisać pliku ${path}: ${CAUSES[problem]}.`,
  historyLimit: ({ megabytes }) => `Jej limit to ${number(megabytes)} MB.`,
  gameDamaged: ({ place }) => `Gra numer ${number(place)} jest uszkodzona.`,

  refusals: {
    busy: 'Gra wciąż pracuje nad innym plikiem.',
    'history-too-large': 'Historia jest za duża, by ją odczytać.',
    'history-too-new': 'W historii są gry z nowszej wersji, których ta nie umie odczytać.',
    'backup-gone': 'Tej kopii już nie ma.',
    'cannot-open': 'Nie można otworzyć pliku.',
    'too-large': 'Plik jest o wiele za duży jak na kopię.',
    empty: 'Plik jest pusty.',
    'not-json': 'To nie jest plik JSON.',
    'broken-json': 'To nie jest poprawny JSON.',
    'not-a-backup': 'To nie jest kopia z tej gry.',
    'too-new': 'Plik pochodzi z nowszej wersji gry.',
    'settings-missing': 'W kopii brakuje opcji.',
    'games-missing': 'W kopii brakuje listy gier.',
    'settings-damaged': 'Opcje w kopii są uszkodzone.',
    'unfinished-damaged': 'Rozpoczęte gry w kopii są uszkodzone.',
  },

  line: ({ line }) => `Wiersz ${line}`,
  flaws: {
    empty: 'Plik jest pusty.',
    'not-a-file': 'To folder, a nie plik.',
    'cut-off': 'Tekst się urywa albo nie zamknięto cudzysłowu lub nawiasu.',
    zeros: 'Zerowe bajty: zanik zasilania albo UTF-16 bez BOM.',
    'curly-quotes': 'Cudzysłowy drukarskie, a JSON wymaga prostych.',
    'impossible-game': 'Jedna z gier nie mogła się tak potoczyć.',
  },
  unexpected: ({ text }) => `JSON nie dopuszcza w tym miejscu: ${text}`,
  noValue: ({ field }) => `Brakuje "${field}".`,
  badValue: ({ field, text }) => `"${field}" nie może mieć wartości ${text}.`,
  slotShared: ({ field }) => `Dwie gry zajmują miejsce zapisu "${field}".`,
};
