import type { Catalogue } from '../catalogue';
import { counted, formFor, listed, number, percent } from './grammar';

const inSteps = (count: number): string =>
  `w ${counted(count, { one: 'kroku', few: 'krokach', many: 'krokach' })}`;

export const review: Catalogue['review'] = {
  verdicts: {
    won: 'Szyfr złamany',
    sound: 'Dobra próba',
    'weak-question': 'Słaba próba',
    'missed-deduction': 'Przeoczenie',
    'lost-chance': 'Ryzykowna próba',
    repeated: 'To już było',
  },
  outcomes: {
    outOfReach: ({ row }) => `Rząd ${row} nie mógł dosięgnąć jedynego kandydata.`,
    missedTheOnly: ({ row }) => `Rząd ${row} nie trafił w jedynego kandydata.`,
    waited: ({ row }) => `Rząd ${row} musiał czekać na ocenę.`,
    leftLate: ({ row, before, after }) =>
      `Ocena rzędu ${row} zostawiła ${number(after)} z ${number(before)} kandydatów.`,
    left: ({ row, before, after }) =>
      `Rząd ${row} zostawił ${number(after)} z ${number(before)} kandydatów.`,
    wasTheOnly: ({ row }) => `Rząd ${row} był jedynym kandydatem.`,
    wasOneOf: ({ row, before }) => `Rząd ${row} był jednym z ${number(before)} kandydatów.`,
  },
  tryAgainFromHere: 'Powtórz od tej próby',
  narrow: { 'try-again': 'Powtórz', 'show-piles': 'Pokaż stosy', 'skill-and-luck': 'Wprawa' },
  piles: {
    title: ({ row }) => `Stosy rzędu ${row}`,
    yours: 'Ty',
    robots: 'Robot',
    best: 'Trener',
    note: 'Szyfry z jednego stosu dają tę samą ocenę.',
  },
  grounds: {
    same: 'Trener zagrałby tak samo.',
    won: 'Ta próba wygrała, więc stosy są bez znaczenia.',
    asGood: 'Obie prowadzą do celu mniej więcej tak samo szybko.',
    repeated: ({ row }) => `Rząd ${row} był taki sam, więc ta próba nic nie wniosła.`,
    smallerPiles: ({ best }) => `${best} daje mniejsze stosy, więc mówi więcej.`,
    morePiles: ({ best }) => `${best} daje więcej stosów, więc mówi więcej.`,
    easierPiles: ({ best }) => `${best} daje stosy, które łatwiej potem podzielić.`,
    couldWin: ({ best }) => `${best} to kandydat, więc była szansa na wygraną.`,
    onlySuspect: ({ best }) => `Został już tylko jeden kandydat: ${best}.`,
    closer: ({ best }) => `${best} to krok bliżej jedynego kandydata.`,
    chances: ({ best, bestShare, playedShare }) =>
      `${best} wygrywa ${percent(bestShare)} takich gier, a ta próba ${percent(playedShare)}.`,
    sureToWin: ({ best }) => `${best} to pewna wygrana.`,
    bestFinds: ({ best, found, suspects }) =>
      `${best} znajduje na czas ${number(found)} z ${number(suspects)} kandydatów.`,
    playedFinds: ({ found, suspects }) =>
      `Ta próba znajduje na czas ${number(found)} z ${number(suspects)}.`,
  },
  slips: {
    misplaced: ({ row, symbol, slot }) => `Rząd ${row} ma symbol ${symbol} na polu ${slot}.`,
    used: ({ row, symbol }) => `Rząd ${row} zawiera symbol ${symbol}.`,
    tooMany: ({ row, symbol }) => `Rząd ${row} ma za dużo symboli ${symbol}.`,
    leftOut: ({ row, symbol }) => `W rzędzie ${row} brakuje symbolu ${symbol}.`,
    tooFew: ({ row, symbol }) => `Rząd ${row} ma za mało symboli ${symbol}.`,
    shownByRows: 'Z poprzednich rzędów wynika, że to błąd.',
    shownByTool: 'Twoje narzędzie pokazało, że to błąd.',
  },
  solution: {
    title: 'Rozwiązanie',
    misfit: ({ guess, rows }) =>
      `${guess} nie pasuje do ${formFor(rows.length, { one: 'rzędu', few: 'rzędów', many: 'rzędów' })} ${listed(rows.map(String))}.`,
    toTheCode: ({ count }) => `Do szyfru można dojść ${inSteps(count)}.`,
    toTheNotes: ({ count }) => `Wszystko, co się da, skreślisz ${inSteps(count)}.`,
  },
  start: 'Start',
  step: ({ step, count }) => `${step} z ${count}`,
  sum: {
    caption: 'Średnia liczba prób',
    perfectPlay: 'Przy idealnej grze',
    goodPlay: 'Przy dobrej grze',
    tool: { saved: 'Zysk z narzędzia', cost: 'Koszt narzędzia' },
    luck: { saved: 'Zysk ze szczęścia', cost: 'Koszt pecha' },
    dodging: { saved: 'Zysk z uników', cost: 'Koszt uników' },
    inAll: 'Razem',
    unsolved: ({ played, needed }) =>
      `To ${counted(played, { one: 'próba', few: 'próby', many: 'prób' })} i jeszcze ${number(needed, 2)} do złamania szyfru.`,
    noSkill: 'W niedokończonej grze nie mierzy się wprawy.',
    luckRating: ({ rating }) => `Szczęście do ocen: ${rating}.`,
    estimates: 'To wartości szacunkowe.',
  },
  guesser: {
    player: {
      choices: 'Koszt twoich decyzji',
      took: 'Twoje próby',
      skill: ({ skill }) => `Twoja wprawa, nie licząc szczęścia: ${skill} na 100.`,
    },
    robot: {
      choices: 'Koszt decyzji robota',
      took: 'Próby robota',
      skill: ({ skill }) => `Wprawa robota, nie licząc szczęścia: ${skill} na 100.`,
    },
  },
  boards: {
    open: ({ name }) => `Analiza: ${name}`,
    noGuess: 'Tu nie było żadnej próby.',
    notKept: 'Te rzędy nie zostały zapisane.',
    onlyLastKept: 'Starsza wersja zapisała tylko ostatnią planszę.',
    firstLost: ({ count }) =>
      count === 1
        ? 'Starsza wersja nie zapisała pierwszej planszy.'
        : `Starsza wersja nie zapisała ${count} pierwszych plansz.`,
  },
};
