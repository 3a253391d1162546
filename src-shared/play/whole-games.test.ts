import { describe, expect, test } from 'vitest';
import { rowsOf, statusOf } from '../engine/board';
import { variantOf } from '../engine/offers';
import { VARIANT_RULES } from '../engine/rules';
import { scoreGuess } from '../engine/score';
import { SAVE_SLOTS } from '../games/game';
import { ownSlotsOf } from '../games/kinds';
import { MODE_RULES } from '../games/modes';
import { MODES } from '../mode-ids';
import { answer } from '../solver/questions';
import { dealt, throughStorage } from '../testing/games';
import { Player } from '../testing/player';
import { purposeOf } from './purpose';

const OWN_SECRET = [6, 1, 2, 6];

/** One row, as a perfect and honest player would enter it. */
const TURNS = {
  guess: ({ rules }, rows) => answer('bestGuess', { rules, rows }).guess,
  secret: () => OWN_SECRET,
  marks({ rules, robot }, rows, player) {
    const guess = answer('robotGuess', { rules, rows, robot });
    player.act({ kind: 'robot-guess', guess });
    const { exact, near } = scoreGuess(OWN_SECRET, guess);
    return [...Array(exact).fill(1), ...Array(near).fill(2)];
  },
};

function playOut(player) {
  for (let turn = 0; turn < 10 && statusOf(player.board) === 'playing'; turn++) {
    player.enter(TURNS[purposeOf(player.board)](player.board, rowsOf(player.board), player));
  }
  return player;
}

// Runs and duels have tests of their own.
const SINGLE_BOARDS = MODES.filter((mode) => !['run', 'duel'].includes(MODE_RULES[mode].kind));

describe.each(SINGLE_BOARDS)('a whole game of %s', (mode) => {
  test('is won, ends once, and can be stored at every step', () => {
    const player = playOut(new Player(dealt({ mode })));
    expect(statusOf(player.board)).toBe('won');
    expect(player.eventsOf('row-scored')).toHaveLength(player.board.moves.length);
    expect(player.eventsOf('ended')).toEqual([{ kind: 'ended', saved: player.saved }]);
    for (const { saved } of [...player.eventsOf('changed'), ...player.eventsOf('ended')]) {
      expect(throughStorage(saved)).toEqual(saved);
    }
  });

  test('takes no more input once it is over', () => {
    const player = playOut(new Player(dealt({ mode })));
    const { state } = player;
    for (const kind of ['erase', 'submit', 'resign', 'take-back', 'repeat-row']) {
      expect(player.act({ kind })).toEqual([]);
    }
    expect(player.state).toBe(state);
  });

  test('is dealt as the rules of its mode say', () => {
    const game = dealt({ mode, rules: VARIANT_RULES.easy });
    const { rules, codemaker, given } = game.board;
    const { kind, codemaker: usual, fixedVariant } = MODE_RULES[mode];
    expect(game.kind).toBe(kind);
    expect([game.level, game.grade, game.day].map((part) => part !== undefined)).toEqual(
      ['level', 'puzzle', 'daily'].map((each) => each === kind),
    );
    // A level brings its own board.
    if (kind !== 'level')
      expect([codemaker.kind, given.length > 0]).toEqual([
        kind === 'daily' ? 'secret' : usual,
        kind === 'puzzle',
      ]);
    expect(fixedVariant).toBe(
      kind === 'level' || variantOf(rules) === 'easy' ? null : variantOf(rules),
    );
  });
});

test('no two modes share a save slot', () => {
  const owned = MODES.flatMap((mode) => ownSlotsOf(dealt({ mode })));
  expect(new Set([...owned, 'practice', 'friend']).size).toBe(owned.length + 2);
  expect(new Set(SAVE_SLOTS).size).toBe(SAVE_SLOTS.length);
});

test('a game is lost on its last try', () => {
  const player = new Player(dealt({ mode: 'classic' })).enter(...Array(9).fill('1111'));
  expect(player.eventsOf('ended')).toEqual([]);
  player.enter('1111');
  expect(player.eventsOf('ended').map(({ saved }) => statusOf(saved.game.board))).toEqual(['lost']);
});
