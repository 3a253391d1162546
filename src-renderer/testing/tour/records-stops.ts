import { asNewcomer, fromHome, type Stops } from './stop';

export const RECORDS_STOPS: Stops = {
  async 'Records, for a newcomer'(sitting) {
    await asNewcomer(sitting);
    await fromHome(sitting, 'records');
  },
  Records: (sitting) => fromHome(sitting, 'records'),
  Statistics: (sitting) => fromHome(sitting, 'records', 'statistics'),
  Filter: (sitting) => fromHome(sitting, 'records', 'statistics', 'filter'),
  History: (sitting) => fromHome(sitting, 'records', 'history'),
  'A past game': (sitting) => fromHome(sitting, 'records', 'history', 'game-daily-358'),
  Tallies: (sitting) => fromHome(sitting, 'records', 'tallies'),
};
