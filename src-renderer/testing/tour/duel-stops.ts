// Duels, and the games in which the player only hides a code.
import { VARIANT_RULES } from '../../../src-shared/engine/rules';
import { duellists, playTurns } from '../../../src-shared/testing/contestant';
import type { Player } from '../../../src-shared/testing/player';
import type { Sitting } from '../sitting';
import { fromHome, pick, playing, ROWS, type Stops } from './stop';

const decided = (): Player => playTurns(duellists({ rival: 'clever', rounds: 1 }), 4, 5);

async function giveClashingMarks(sitting: Sitting): Promise<void> {
  await sitting.ask({ mode: 'machine-breaks' });
  for (const marks of ['3', '11', '3']) {
    await sitting.type(marks);
    await sitting.send('fire');
  }
}

async function checkCode(sitting: Sitting): Promise<void> {
  await playing(sitting, duellists());
  await sitting.type('6126');
  await sitting.send('hint');
}

/** The player's turn, after the rival has taken so many guesses. */
async function chase(sitting: Sitting, toBeat: number, rows: number): Promise<void> {
  await playing(sitting, playTurns(duellists({ rival: 'simple' }), toBeat), 'next-turn');
  await sitting.guess(...ROWS.slice(0, rows));
}

export const DUEL_STOPS: Stops = {
  Duel: (sitting) => fromHome(sitting, 'duel'),
  async 'Duel, with a rival and one under way'(sitting) {
    await playing(
      sitting,
      playTurns(duellists({ rival: 'perfect' }, { rules: VARIANT_RULES.bulls }), 4),
    );
    await fromHome(sitting, 'duel');
  },
  Initials: (sitting) => fromHome(sitting, 'duel', 'player-1'),
  async 'Hiding a code'(sitting) {
    await playing(sitting, duellists());
    await sitting.type('12');
  },
  'Checking a code': checkCode,
  async 'Checking a code, shown'(sitting) {
    await checkCode(sitting);
    await pick(sitting, 'show-code');
  },
  async 'Hand over'(sitting) {
    await playing(sitting, duellists());
    await sitting.guess('1234');
  },
  async 'A code for a rival'(sitting) {
    await playing(sitting, duellists({ rival: 'simple' }));
    await sitting.type('612');
  },
  async 'A rival begins'(sitting) {
    await playing(sitting, duellists({ rival: 'perfect' }));
    await sitting.guess('6126');
  },
  async 'A rival guesses'(sitting) {
    await playing(
      sitting,
      playTurns(duellists({ rival: 'clever', isDealt: true }), 5),
      'next-turn',
    );
    await sitting.pause(2500);
  },
  'A rival has cracked it': (sitting) =>
    playing(sitting, playTurns(duellists({ rival: 'perfect' }), 4)),
  'Chasing a rival': (sitting) => chase(sitting, 5, 2),
  'Chasing a rival, too late': (sitting) => chase(sitting, 4, 5),
  'A rival is beaten': (sitting) =>
    playing(sitting, playTurns(duellists({ rival: 'clever', rounds: 1 }), 5, 4)),
  Scoreboard: (sitting) => playing(sitting, playTurns(duellists(), 4, 6), 'scoreboard'),
  'Scoreboard, with a rival': (sitting) =>
    playing(
      sitting,
      playTurns(duellists({ rival: 'simple', rounds: 5 }), 6, 4, 5, 7),
      'scoreboard',
    ),
  Ceremony: (sitting) => playing(sitting, decided(), 'final-score'),
  'Review of a duel': (sitting) => playing(sitting, decided(), 'review'),
  'Before marking': (sitting) => fromHome(sitting, 'duel', 'machine-breaks'),
  'Before hiding a code': (sitting) => fromHome(sitting, 'duel', 'set-code'),
  'Hiding a code for a friend': (sitting) => sitting.ask({ mode: 'set-code' }),
  async Marking(sitting) {
    await sitting.ask({ mode: 'machine-breaks' });
    await sitting.guess('12');
  },
  'The marks clash': giveClashingMarks,
  async 'Correcting marks'(sitting) {
    await giveClashingMarks(sitting);
    await pick(sitting, 'row-2');
  },
};
