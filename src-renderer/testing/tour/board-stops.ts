// The board, and the pages that stand beside its rows.
import { asNewcomer, classicAfter, fromHome, pick, playing, ROWS, type Stops } from './stop';

const wonGame = () => classicAfter(...ROWS).enter('6126');

export const BOARD_STOPS: Stops = {
  Loading: (sitting) => sitting.send('reboot'),
  'First board': asNewcomer,
  async 'Board, with notes'(sitting) {
    await playing(sitting, classicAfter(...ROWS.slice(0, 3)));
    await sitting.send({ kind: 'note', symbol: 3 }, { kind: 'note', symbol: 4 });
    await sitting.send({ kind: 'note', symbol: 1, slot: 1 }, { kind: 'note', symbol: 1, slot: 1 });
    await sitting.type('612');
  },
  async 'Original layout'(sitting) {
    await playing(sitting, classicAfter(...ROWS));
    await sitting.send('layout');
  },
  async Hint(sitting) {
    await playing(sitting, classicAfter(...ROWS));
    await sitting.send('hint', 'hint');
  },
  async Suspects(sitting) {
    await playing(sitting, classicAfter('1122'));
    sitting.app.stores.play.act({ kind: 'set-suspects', showsSuspects: true });
    await sitting.type('1344');
  },
  Won: (sitting) => playing(sitting, wonGame()),
  Lost: (sitting) => playing(sitting, classicAfter(...ROWS, ...ROWS)),
  async 'Under a lock'(sitting) {
    await sitting.ask({ lock: 'fibber', seed: 'tour' });
    await sitting.guess('1122', '3344');
  },
  Puzzle: (sitting) => sitting.ask({ mode: 'puzzle', seed: 'tour' }),
  Level: (sitting) => sitting.ask({ level: '2-3' }),
  'How to play': (sitting) => fromHome(sitting, 'how-to-play', 'next'),
  'Worked example': (sitting) => fromHome(sitting, 'course', 'tape-2', 'worked-example'),
  Review: (sitting) => playing(sitting, wonGame(), 'review'),
  Proof: (sitting) => playing(sitting, wonGame(), 'review', 'show-proof'),
  Piles: (sitting) => playing(sitting, wonGame(), 'review', 'show-piles'),
  async 'Skill and luck'(sitting) {
    await playing(sitting, wonGame(), 'review');
    await pick(sitting, 'skill-and-luck');
  },
};
