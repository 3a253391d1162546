// The board, and the pages that stand beside its rows.
import { VARIANT_RULES } from '../../../src-shared/engine/rules';
import { Player } from '../../../src-shared/testing/player';
import { boardIn } from '../../model/view';
import { LARGEST, missedGame } from '../gallery';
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
  async 'Hint, with codes'(sitting) {
    await playing(sitting, classicAfter(...ROWS, '6612'));
    while (!boardIn(sitting.view)?.hint?.guess) await sitting.send('hint');
  },
  async 'A crowd of suspects'(sitting) {
    await playing(sitting, classicAfter());
    sitting.app.stores.play.act({ kind: 'set-suspects', showsSuspects: true });
  },
  async 'Super, with a pad'(sitting) {
    await playing(sitting, new Player(missedGame(VARIANT_RULES.super, 3)));
    Object.assign(sitting.app.stores.input, { device: 'pad', padLayout: 'standard' });
  },
  async 'Aiming the dial'(sitting) {
    await playing(sitting, new Player(missedGame(VARIANT_RULES.classic, 3)));
    await sitting.send({ kind: 'aim', turn: 0.4 });
    Object.assign(sitting.app.stores.input, { device: 'pad', padLayout: 'standard' });
  },
  async 'Largest board'(sitting) {
    await playing(sitting, new Player(missedGame(LARGEST, 12)));
    await sitting.send({ kind: 'note', symbol: 3 }, { kind: 'note', symbol: 1, slot: 1 });
    await sitting.send({ kind: 'note', symbol: 1, slot: 1 }, 'notes');
  },
  async 'Under Stiff'(sitting) {
    await sitting.ask({ lock: 'stiff', seed: 'tour' });
    await sitting.guess('1122');
    await sitting.type('34');
  },
  async Suspects(sitting) {
    await playing(sitting, classicAfter('1122'));
    sitting.app.stores.play.act({ kind: 'set-suspects', showsSuspects: true });
    await sitting.type('1344');
  },
  Won: (sitting) => playing(sitting, wonGame()),
  async 'Hint, with a pad'(sitting) {
    await playing(sitting, classicAfter('1122', '3344'));
    await sitting.send('hint');
    Object.assign(sitting.app.stores.input, { device: 'pad', padLayout: 'standard' });
  },
  async 'A message, while not saving'(sitting) {
    await playing(sitting, classicAfter('1122'));
    sitting.app.emit('storage', { notices: [], problem: 'read-only' });
    await sitting.send('fire');
  },
  async 'Daily, won'(sitting) {
    await sitting.send('daily');
    await sitting.guess('1122');
    await sitting.crack();
  },
  'Won under par': (sitting) => playing(sitting, classicAfter('1122').enter('6126')),
  Lost: (sitting) => playing(sitting, classicAfter(...ROWS, ...ROWS)),
  async 'Under a lock'(sitting) {
    await sitting.ask({ lock: 'fibber', seed: 'tour' });
    await sitting.guess('1122', '3344');
  },
  Puzzle: (sitting) => sitting.ask({ mode: 'puzzle', seed: 'tour' }),
  Level: (sitting) => sitting.ask({ level: '2-3' }),
  'Level, with codes': (sitting) => sitting.ask({ level: '6-3' }),
  'First level': (sitting) => sitting.ask({ level: '1-1' }),
  async 'Level passed'(sitting) {
    await sitting.ask({ level: '1-1' });
    await sitting.crack();
  },
  'How to play': (sitting) => fromHome(sitting, 'how-to-play', 'next'),
  'Worked example': (sitting) => fromHome(sitting, 'course', 'tape-2', 'worked-example'),
  Review: (sitting) => playing(sitting, wonGame(), 'review'),
  'Review of ten rows': (sitting) => playing(sitting, classicAfter(...ROWS, ...ROWS), 'review'),
  Proof: (sitting) => playing(sitting, wonGame(), 'review', 'show-proof'),
  Piles: (sitting) => playing(sitting, wonGame(), 'review', 'show-piles'),
  async 'Skill and luck'(sitting) {
    await playing(sitting, wonGame(), 'review');
    await pick(sitting, 'skill-and-luck');
  },
};
