import type { Catalogue } from '../catalogue';
import { counted } from './grammar';

export const daily: Catalogue['daily'] = {
  title: ({ day }) => `Szyfr dnia ${day}`,
  shortTitle: ({ day }) => `Dzień ${day}`,
  today: 'Dziś',
  streak: 'Seria dni',
  days: ({ count }) => counted(count, { one: 'dzień', few: 'dni', many: 'dni' }),
  rule: 'Jedno podejście, bez pomocy.',
  reminder: 'Szyfr dnia czeka.',
  nextInMinutes: ({ minutes }) => `Następny za ${minutes} min`,
  nextInHours: ({ hours }) => `Następny za ${hours} godz.`,
  isReady: 'Dzisiejszy już czeka',
  gameCodeComesLater: 'Kod szyfru dnia zobaczysz po grze.',
  tooLate: 'Za późno.',
  states: {
    unplayed: 'Czeka',
    practised: 'Trening',
    missed: 'Pominięty',
    toCome: 'Jeszcze przed nami',
    tooLate: 'Za późno',
  },
  longWin: ({ guesses }) => `Sukces w ${guesses} lub więcej próbach`,
  calendar: {
    key: ({ won, lost, missed, open }) =>
      `${won} wygrana  ${lost} porażka  ${missed} bez gry  ${open} czeka`,
    finish: 'Dokończ.',
    see: 'Zobacz.',
    play: 'Zagraj.',
    practise: 'Potrenuj.',
  },
  shared: {
    heading: ({ day, result }) => `Codebreaker Cabinet szyfr dnia ${day} ${result}`,
    practiceHeading: ({ day, result }) =>
      `Codebreaker Cabinet szyfr dnia ${day} ${result} (trening)`,
    skill: ({ skill }) => `Wprawa ${skill}`,
  },
  wrongClock: ({ date }) =>
    `Zegar systemowy źle chodzi: pokazuje datę sprzed pierwszego szyfru dnia (${date}).`,
  setTheDate: 'Ustaw datę, a szyfr dnia się tu pojawi.',
};
