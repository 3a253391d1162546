import type { Count } from '../grammar';
import { counted } from './grammar';

interface Day {
  /** The daily's number. */
  readonly day: number;
}

interface Guesses {
  readonly guesses: number;
}

/** `result` is such as "4/10". */
interface Shared extends Day {
  readonly result: string;
}

export const daily = {
  title: ({ day }: Day) => `Daily ${day}`,
  /** In History's narrow column. */
  shortTitle: ({ day }: Day) => `Daily ${day}`,
  today: 'Today',
  streak: 'Daily streak',
  days: ({ count }: Count) => counted(count, { one: 'day', other: 'days' }),
  rule: 'One attempt, and no help.',
  reminder: "Today's daily is unplayed.",
  /** These three have a line of about 19 characters, under a result. */
  nextInMinutes: ({ minutes }: { minutes: number }) => `Next daily in ${minutes} min`,
  nextInHours: ({ hours }: { hours: number }) => `Next daily in ${hours} h`,
  isReady: "Today's is ready",
  gameCodeComesLater: "A daily's is shown once it is over.",
  tooLate: 'Too late.',
  /** How a day's daily stands, in about 10 characters. */
  states: {
    unplayed: 'Unplayed',
    practised: 'Practised',
    missed: 'Missed',
    toCome: 'To come',
    tooLate: 'Too late',
  },
  /** The chart's last column of wins, for a screen reader. */
  longWin: ({ guesses }: Guesses) => `Won in ${guesses} or more`,
  calendar: {
    /** One line. Each argument is the sign that such a day has. */
    key: ({ won, lost, missed, open }: Record<'won' | 'lost' | 'missed' | 'open', string>) =>
      `${won} won   ${lost} lost   ${missed} missed   ${open} to play`,
    finish: 'Finish it.',
    see: 'See it.',
    play: 'Play it.',
    practise: 'Practise it.',
  },
  /** For the clipboard, over and under the marks. */
  shared: {
    heading: ({ day, result }: Shared) => `Codebreaker Cabinet daily ${day} ${result}`,
    practiceHeading: ({ day, result }: Shared) =>
      `Codebreaker Cabinet daily ${day} ${result} (practice)`,
    skill: ({ skill }: { skill: number }) => `Skill ${skill}`,
  },
  wrongClock: ({ date }: { date: string }) =>
    `This computer's clock is wrong: it gives a date before the first daily, ${date}.`,
  setTheDate: 'Set the date, and the daily will be here.',
};
