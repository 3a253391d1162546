import type { Catalogue } from '../catalogue';
import { capitalised } from '../grammar';
import { counted, listed, number } from './grammar';

const NOTES = { open: 'możliwy', struck: 'skreślony', certain: 'pewny' };

export const events: Catalogue['events'] = {
  shown: {
    heldBack: ({ rows }) =>
      rows.length > 1
        ? `Rzędy ${listed(rows.map(String))} to wykluczają. Zatwierdź znów, by sprawdzić.`
        : `Rząd ${listed(rows.map(String))} to wyklucza. Zatwierdź znów, by sprawdzić.`,
    repeatsRow: ({ row }) => `To znowu rząd ${row}. Zatwierdź znów, by sprawdzić.`,
    takenBack: ({ row }) => `Rząd ${row} cofnięty.`,
    estimatedGuess: 'Dobra próba (szacunkowo).',
    bestGuess: 'Lepszej próby nie ma.',
    bestThoughWrong: 'Najlepsza, choć nie wygra.',
    keyPlaysIt: ({ key }) => `${key} ją sprawdza.`,
    clickPlaysIt: 'Kliknij tu, by sprawdzić.',
    graded: ({ row, verdict }) => `Rząd ${row}: ${verdict}.`,
    leaves: ({ count }) =>
      `Zostawia ${counted(count, { one: 'szyfr', few: 'szyfry', many: 'szyfrów' })}.`,
    luckyShot: ({ count }) => `Szansa 1 na ${number(count)}.`,
    secretSet: ({ gameCode }) => `Szyfr gotowy. Ustąp miejsca lub wyślij kod gry ${gameCode}.`,
    resultCopied: 'Wynik skopiowany.',
    lapsed: ({ title }) => `${title} przepada: czas na grę minął.`,
    pastDaily: ({ day }) => `Szyfr dnia ${day} jako trening.`,
    codeWasSeen: 'Znasz już ten szyfr, więc dziś to tylko trening.',
    pastMistake: ({ code }) => `Próba ${code} pominęła tu pewien trop. Spróbuj znowu.`,
    heeded: 'Dobre oko.',
    missedAgain: 'Znów nie to.',
    ownGameWaited: 'Twoja gra tu czekała.',
    layoutForClassic: {
      large: 'Klasyka będzie w dużym widoku.',
      original: 'Klasyka będzie w oryginalnym widoku.',
    },
    robotIsStuck: 'Robot się zaciął. Zacznij nową grę.',
  },
  spoken: {
    played: ({ row, code, marks }) => `Rząd ${row}: ${code}. ${capitalised(marks)}.`,
    markedLate: ({ row, marks }) => `Ocena rzędu ${row}: ${marks}.`,
    filled: ({ code }) => `Twój rząd to ${code}.`,
    held: ({ slot }) => `Pole ${slot} przypięte.`,
    letGo: ({ slot }) => `Pole ${slot} odpięte.`,
    flagged: ({ row }) => `Rząd ${row} oznaczony.`,
    noneFlagged: 'Żaden rząd nie jest oznaczony.',
    notedInSlot: ({ symbol, state, slot }) => `Symbol ${symbol} ${NOTES[state]} na polu ${slot}.`,
    notedInCode: ({ symbol, state }) => `Symbol ${symbol} ${NOTES[state]} w całym szyfrze.`,
    proposed: ({ row, code }) => `Próba ${row}: ${code}. Oceń ją.`,
  },
};
