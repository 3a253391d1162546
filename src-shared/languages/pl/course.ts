import type { Catalogue } from '../catalogue';
import { counted } from './grammar';

const levels = (count: number): string =>
  counted(count, { one: 'poziom', few: 'poziomy', many: 'poziomów' });

export const course: Catalogue['course'] = {
  media: {
    tape: {
      title: ({ number, name }) => `Kaseta ${number}: ${name}`,
      needs: ({ count, number }) => `Zalicz ${levels(count)} z kasety ${number}.`,
      needsMore: ({ count, number }) => `Zalicz jeszcze ${count}, by otworzyć kasetę ${number}.`,
      opened: ({ number }) => `Kaseta ${number} otwarta!`,
      finished: ({ number }) => `Kaseta ${number} zaliczona!`,
    },
    disk: {
      title: ({ number, name }) => `Dysk ${number}: ${name}`,
      needs: ({ count, number }) => `Zalicz ${levels(count)} z dysku ${number}.`,
      needsMore: ({ count, number }) => `Zalicz jeszcze ${count}, by otworzyć dysk ${number}.`,
      opened: ({ number }) => `Dysk ${number} otwarty!`,
      finished: ({ number }) => `Dysk ${number} zaliczony!`,
    },
  },
  levelCount: ({ count }) => counted(count, { one: 'zadanie', few: 'zadania', many: 'zadań' }),
  locked: 'Zablokowane',
  begin: ({ level }) => `Zacznij ${level}`,
  continue: ({ level }) => `Graj dalej ${level}`,
  tasks: {
    learn: 'Poznaj grę w minutę.',
    strike: 'Skreśl to, co wykluczają rzędy.',
    find: 'Znajdź jedyny pasujący szyfr.',
    ask: 'Znajdź próbę, która zdradzi szyfr.',
    par: 'Wygraj, nie licząc na szczęście.',
  },
  prize: {
    locked: 'Najpierw zalicz osiem poziomów.',
    nextLevel: 'Graj dalej',
    caption: ({ tally }) => `Gratulacje! ${tally}`,
  },
  example: {
    title: 'Przykład',
    skip: ({ level }) => `Przejdź do ${level}`,
    play: ({ level }) => `Zacznij poziom ${level}`,
  },
  readOut: {
    noMarks: 'Brak trafień: żadnego z tych symboli nie ma w szyfrze.',
    exact: '■ to dobry symbol na dobrym polu.',
    near: '□ to dobry symbol na złym polu.',
    notWhich: 'Ocena nie mówi który.',
    tryThis: ({ guess }) => `Sprawdź ${guess}.`,
    guessAgain: 'Spróbuj jeszcze raz.',
  },
  goals: {
    strike: ({ count }) => `Skreśl to, co wykluczają rzędy. Jeszcze ${count}.`,
    find: 'Pasuje tylko jeden szyfr. Podaj go.',
    ask: 'Znajdź próbę, której ocena na pewno zdradzi szyfr.',
    asked: 'Dobrze. Pasuje już tylko jeden. Podaj go.',
    askListed: 'Te szyfry pasują. Znajdź próbę, która rozróżni wszystkie.',
    askedListed: 'Dobrze. Pasuje już tylko jeden z nich. Podaj go.',
    par: ({ count }) => `Wygraj w ${count} próbach. Zawsze dostaniesz najgorszą ocenę.`,
    lastOfPar: 'Pasuje już tylko jeden szyfr. Podaj go.',
  },
  level: {
    title: ({ level }) => `Poziom ${level}`,
    isPassed: ({ level }) => `Poziom ${level} zaliczony.`,
    stake: ({ level }) =>
      `Poziom ${level} jest w toku. Jeśli zaczniesz inny, obecny przepadnie. Gwiazdki zostają.`,
    rules: ({ pegs }) => `Znajdź ukryty szyfr z ${pegs} symboli. Każda próba dostaje ocenę:`,
    helpCost: 'Rady kosztują jedną gwiazdkę, bez względu na ich liczbę.',
    passed: 'Zaliczone!',
    passedWith: ({ stars }) => `Zaliczone: ${stars}.`,
    wrongAnswers: 'Błędy',
    hints: 'Rady',
    hintsTaken: 'tak',
    noHints: 'nie',
    goesOn: 'Kurs trwa dalej.',
  },
};
