import { contestStandingOf } from '../../../src-shared/games/contest-standing';
import { statisticsOf } from '../../../src-shared/profile/statistics';
import { dealt } from '../../../src-shared/testing/games';
import { Player } from '../../../src-shared/testing/player';
import { asNewcomer, fromHome, pick, playing, type Stops } from './stop';

const PAIRS = [
  ['WWW', 'Oracle'],
  ['Gears', 'MMM'],
  ['WWW', 'Rusty'],
  ['WWW', 'MMM'],
  ['ANN', 'BOB'],
];

export const RECORDS_STOPS: Stops = {
  async 'Records, for a newcomer'(sitting) {
    await asNewcomer(sitting);
    await fromHome(sitting, 'records');
  },
  Records: (sitting) => fromHome(sitting, 'records'),
  async 'Records of a champion'(sitting) {
    const standing = contestStandingOf(sitting.disk.records.map(({ game }) => game));
    const tallies = PAIRS.map((names) => ({ names, wins: [120, 120], draws: 1 }));
    sitting.disk.replies.contestStanding = () => ({ ...standing, tallies });
    await fromHome(sitting, 'records');
    await sitting.send({ kind: 'select', index: 3 });
  },
  Skill: (sitting) => fromHome(sitting, 'records', 'skill'),
  Statistics: (sitting) => fromHome(sitting, 'records', 'statistics'),
  async 'Statistics of a lifetime'(sitting) {
    const distribution = [70, 900, 9000, 40_000, 30_000, 15_000, 4000, 900, 129];
    const wins = { won: 99_999, meanGuesses: 4.5, bestMs: 3_601_000, distribution };
    const figures = { ...wins, played: 100_000, streak: 1234, bestStreak: 12_345 };
    sitting.disk.replies.statistics = () => ({ ...statisticsOf([], {}, 0), ...figures });
    await fromHome(sitting, 'records', 'statistics');
  },
  Filter: (sitting) => fromHome(sitting, 'records', 'statistics', 'filter'),
  History: (sitting) => fromHome(sitting, 'records', 'history'),
  async 'History of two games'(sitting) {
    sitting.disk.records.length = 2;
    await fromHome(sitting, 'records', 'history');
  },
  'Filter of the history': (sitting) => fromHome(sitting, 'records', 'history', 'filter'),
  'A past game': (sitting) => fromHome(sitting, 'records', 'history', 'game-daily-358'),
  async 'A past game, lost'(sitting) {
    await fromHome(sitting, 'records', 'history', 'page');
    await pick(sitting, 'game-daily-353');
  },
  'Solution of a puzzle': (sitting) =>
    playing(sitting, new Player(dealt({ mode: 'puzzle' }, 'x')).enter('1234'), 'review'),
  Tallies: (sitting) => fromHome(sitting, 'records', 'tallies'),
  async 'Tallies of many'(sitting) {
    const tallies = PAIRS.map((names, index) => ({
      names,
      wins: [120, 40 * index],
      draws: 12 * index,
    }));
    sitting.disk.replies.contestStanding = () => ({ ...contestStandingOf([]), tallies });
    await fromHome(sitting, 'records', 'tallies');
  },
};
