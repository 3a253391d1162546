// Duels, and the games in which the player only hides a code.
import { duellists, playTurns } from '../../../src-shared/testing/contestant';
import { dealt } from '../../../src-shared/testing/games';
import { Player } from '../../../src-shared/testing/player';
import type { Sitting } from '../sitting';
import { fromHome, pick, playing, type Stops } from './stop';

const decided = () => playTurns(duellists({ rival: 'clever', rounds: 1 }), 4, 5);

async function giveClashingMarks(sitting: Sitting): Promise<void> {
  const player = new Player(dealt({ mode: 'machine-breaks' }));
  player.act({ kind: 'robot-guess', guess: [1, 1, 1, 1] });
  player.enter('3').act({ kind: 'robot-guess', guess: [1, 1, 1, 2] });
  await playing(sitting, player.type('11'));
  await sitting.send('fire');
  if (sitting.screen === 'board') await sitting.send('fire');
}

export const DUEL_STOPS: Stops = {
  Duel: (sitting) => fromHome(sitting, 'duel'),
  Initials: (sitting) => fromHome(sitting, 'duel', 'player-1'),
  async 'Hiding a code'(sitting) {
    await playing(sitting, duellists());
    await sitting.type('12');
  },
  async 'Hand over'(sitting) {
    await playing(sitting, duellists());
    await sitting.guess('1234');
  },
  Scoreboard: (sitting) => playing(sitting, playTurns(duellists(), 4, 6), 'scoreboard'),
  Ceremony: (sitting) => playing(sitting, decided(), 'final-score'),
  'Review of a duel': (sitting) => playing(sitting, decided(), 'review'),
  'Before marking': (sitting) => fromHome(sitting, 'duel', 'machine-breaks'),
  Marking: (sitting) => sitting.ask({ mode: 'machine-breaks' }),
  'The marks clash': giveClashingMarks,
  async 'Correcting marks'(sitting) {
    await giveClashingMarks(sitting);
    await pick(sitting, 'row-1');
  },
};
