// Home, Play, the daily, the course, and the pages about settings and files.
import { dealt } from '../../../src-shared/testing/games';
import { Player } from '../../../src-shared/testing/player';
import { asNewcomer, classicAfter, fromHome, pick, playing, ROWS, type Stops } from './stop';

const BACKUP = '/home/player/Documents/codebreaker-backup-20260930T100000.json';

export const HOME_STOPS: Stops = {
  async 'Home, for a newcomer'(sitting) {
    await asNewcomer(sitting);
    await fromHome(sitting);
  },
  async 'Home, in mid-game'(sitting) {
    await playing(sitting, classicAfter(...ROWS));
    await fromHome(sitting);
  },
  Home: (sitting) => fromHome(sitting),
  async 'Home, after a game'(sitting) {
    await playing(sitting, classicAfter('1122').enter('6126'));
    await fromHome(sitting);
  },
  async 'Play, with games under way'(sitting) {
    for (const mode of ['boards', 'devious', 'classic'] as const)
      await playing(sitting, new Player({ ...dealt({ mode }), id: mode }).enter('1122'));
    await fromHome(sitting, 'play');
  },
  Play: (sitting) => fromHome(sitting, 'play'),
  async 'Give up?'(sitting) {
    await playing(sitting, classicAfter(...ROWS));
    await fromHome(sitting, 'play', 'play-again');
  },
  'Free play': (sitting) => fromHome(sitting, 'play', 'modes', 'lock'),
  'Your own board': (sitting) => fromHome(sitting, 'play', 'modes', 'own-board'),
  async 'Games under way'(sitting) {
    for (const mode of ['boards', 'devious'] as const)
      await playing(sitting, new Player({ ...dealt({ mode }), id: mode }).enter('1122'));
    await fromHome(sitting, 'play', 'under-way');
  },
  async 'Game codes'(sitting) {
    await fromHome(sitting, 'play', 'game-codes');
    sitting.typeText('2G98');
  },
  'The original': (sitting) => fromHome(sitting, 'play', 'story'),

  async Daily(sitting) {
    await fromHome(sitting, 'daily');
    await sitting.guess('1122', '3344');
    await sitting.crack();
    await fromHome(sitting, 'daily');
  },
  Calendar: (sitting) => fromHome(sitting, 'records', 'calendar'),

  Course: (sitting) => fromHome(sitting, 'course'),
  Tape: (sitting) => fromHome(sitting, 'course', 'tape-2'),
  Prize: (sitting) => fromHome(sitting, 'course', 'tape-1', 'prize'),
  async Coach(sitting) {
    await playing(sitting, classicAfter('1122'));
    await sitting.send('aids');
  },
  async 'Codes that fit, many'(sitting) {
    await playing(sitting, classicAfter('1122'));
    await sitting.send('aids');
    await pick(sitting, 'codes-that-fit');
  },
  async 'Codes that fit, few'(sitting) {
    await playing(sitting, classicAfter('1122', '3344', '5526'));
    await sitting.send('aids');
    await pick(sitting, 'codes-that-fit');
  },
  async Waiting(sitting) {
    sitting.disk.replies.contestStanding = () => new Promise(() => undefined);
    await fromHome(sitting, 'run', 'high-scores');
    sitting.app.emit('progress', { task: 'reading-history', share: 0.4 });
  },

  Settings: (sitting) => fromHome(sitting, 'settings'),
  Controls: (sitting) => fromHome(sitting, 'settings', 'controls'),
  Keys: (sitting) => fromHome(sitting, 'settings', 'controls', 'keys'),
  'Pad buttons': (sitting) => fromHome(sitting, 'settings', 'controls', 'pad-buttons'),
  'Binding a key': (sitting) => fromHome(sitting, 'settings', 'controls', 'keys', 'hint'),
  Credits: (sitting) => fromHome(sitting, 'how-to-play', 'credits'),
  'Your data': (sitting) => fromHome(sitting, 'settings', 'data'),
  async Restore(sitting) {
    sitting.disk.replies.findBackups = () => ({ paths: [BACKUP], unlisted: [] });
    sitting.disk.replies.countBackup = () => 120;
    await fromHome(sitting, 'settings', 'data', 'restore-backup');
  },
  async Working(sitting) {
    sitting.disk.replies.backUp = () => new Promise(() => undefined);
    await fromHome(sitting, 'settings', 'data', 'save-backup');
    sitting.app.emit('progress', { task: 'writing-file', share: 0.7 });
  },
  async Done(sitting) {
    sitting.disk.replies.backUp = () => ({ ok: true, value: BACKUP });
    await fromHome(sitting, 'settings', 'data', 'save-backup');
  },
  Notice(sitting) {
    const notice = { kind: 'damaged', file: 'games.jsonl', keptAt: BACKUP, games: 12 } as const;
    sitting.app.emit('storage', { notices: [notice], problem: null });
    return sitting.pause();
  },
};
