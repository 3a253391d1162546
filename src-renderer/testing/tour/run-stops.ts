// The Run, from the street to the high scores.
import { contestStandingOf } from '../../../src-shared/games/contest-standing';
import {
  crack,
  finishedRun,
  missOf,
  runnerAt,
  runnerWithTooMany,
} from '../../../src-shared/testing/contestant';
import { fromHome, pick, playing, type Stops } from './stop';

export const RUN_STOPS: Stops = {
  Run: (sitting) => fromHome(sitting, 'run'),
  'A safe': (sitting) => playing(sitting, runnerAt(3)),
  'A safe, cracked': (sitting) => playing(sitting, crack(runnerAt(3), 2)),
  Doors: (sitting) => playing(sitting, crack(runnerAt(1)), 'next-safe'),
  'Your kit': (sitting) => playing(sitting, crack(runnerAt(1)), 'next-safe', 'kit'),
  'One tool too many': (sitting) => playing(sitting, runnerWithTooMany(), 'next-safe'),
  async Tools(sitting) {
    await playing(sitting, runnerAt(2));
    await sitting.send('hint');
  },
  async 'Aiming a tool'(sitting) {
    await playing(sitting, runnerAt(2));
    await sitting.send('hint');
    await pick(sitting, 'drill');
  },
  async 'Tools, a full kit'(sitting) {
    await playing(sitting, runnerAt(5));
    await sitting.send('hint');
  },
  async 'A safe, with a tool spent'(sitting) {
    const player = runnerAt(5);
    player.byKind({ kind: 'use-tool', tool: 'drill', target: 1 });
    await playing(sitting, player.enter(missOf(player.board)));
  },
  async 'Run, under way'(sitting) {
    await playing(sitting, runnerAt(5));
    await fromHome(sitting, 'run');
  },
  Vault: (sitting) => playing(sitting, finishedRun(9), 'final-score'),
  Caught: (sitting) => playing(sitting, finishedRun(4), 'final-score'),
  'Route of a past run': (sitting) => fromHome(sitting, 'records', 'history', 'game-run-2'),
  'Safes of a run': (sitting) => playing(sitting, finishedRun(9), 'review', 'all-safes'),
  'Review of a run': (sitting) => playing(sitting, finishedRun(4), 'review'),
  'High scores': (sitting) => fromHome(sitting, 'run', 'high-scores'),
  async 'Old scores'(sitting) {
    const standing = contestStandingOf(sitting.disk.records.map(({ game }) => game));
    sitting.disk.replies.contestStanding = () => ({ ...standing, oldScores: standing.highScores });
    await fromHome(sitting, 'run', 'high-scores', 'old-scores');
  },
};
