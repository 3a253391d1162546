import type { Catalogue } from '../catalogue';
import { counted, listed } from './grammar';

function symbols({ pegs, repeats }: { pegs: number; repeats: boolean }): string {
  const length = counted(pegs, { one: 'symbol', few: 'symbole', many: 'symboli' });
  return repeats ? `${length}, możliwe powtórki` : `${length}, bez powtórek`;
}

export const board: Catalogue['board'] = {
  goals: {
    find: (shape) => `Złam szyfr: ${symbols(shape)}.`,
    hide: (shape) => `Ukryj szyfr: ${symbols(shape)}.`,
    set: (shape) => `Ustaw szyfr: ${symbols(shape)}.`,
    mark: ({ pegs, repeats, code }) =>
      `Wymyśl ${pegs} z ${code}, ${repeats ? 'możliwe powtórki' : 'bez powtórek'}. Oceń próbę.`,
    puzzle: 'Pasuje jeden szyfr. Masz jedną próbę.',
    oneCodeFits: 'Pasuje tylko jeden.',
    noRepeats: 'Bez powtórek.',
  },
  legend: {
    exact: ['dobry symbol', 'dobre pole'],
    near: ['dobry symbol', 'złe pole'],
    none: ['złe pole', 'lub go brak'],
    higher: ['szyfr wyższy'],
    lower: ['szyfr niższy'],
  },
  progress: {
    guess: ({ current, most }) => `Próba ${current} z ${most}`,
    hiding: 'Nie podglądać!',
    setting: 'Twój szyfr',
    won: ({ count }) => `Za ${count}. razem!`,
    robotWon: ({ count }) => `Za ${count}. razem!`,
  },
  beside: {
    counter: 'Próba',
    lastGuess: ['Tylko', 'jedna!'],
    code: '◂ Szyfr',
    supposed: '◂ Jeśli',
    suggested: '◂ Rada',
    holding: '◂ Które',
    plays: '◂ i już',
    waiting: 'wnet',
    noMarks: 'nic',
    cracked: 'ZŁAMANY',
  },
  slotNames: ['nr1', 'nr2', 'nr3', 'nr4', 'nr5', 'nr6'],
  againstNotes: 'Wbrew notatkom',
  changesLeft: ({ count, most }) => `Zostało zmian: ${count}/${most}`,
  changesTooMany: ({ count }) =>
    `O ${counted(count, { one: 'zmianę', few: 'zmiany', many: 'zmian' })} za dużo`,
  wasTheCode: ({ code }) => `${code} to był szyfr`,
  theCode: ({ code }) => `Szyfr: ${code}`,
  boot: { greeting: 'Komputer domowy Cabinet 48K', motto: 'Dziesięć prób. Jeden szyfr.' },
  clash: {
    title: 'Sprzeczne oceny',
    question: ({ rows }) =>
      rows.length > 1
        ? `Żaden szyfr nie pasuje do rzędów ${listed(rows.map(String))} naraz. Gdzie jest błąd?`
        : `Żaden szyfr nie pasuje do rzędu ${listed(rows.map(String))}.`,
    row: ({ row }) => `Rząd ${row}`,
    correct: ({ row }) => `Popraw rząd ${row}`,
    laterRowsGo: 'Późniejsze sprzeczne rzędy znikną.',
    allAgree: 'Teraz wszystko się zgadza.',
  },
};
