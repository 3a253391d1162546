import { describe, expect, test } from 'vitest';
import { rowsOf, statusOf } from '../engine/game';
import { VARIANT_RULES, variantOf } from '../engine/rules';
import { scoreGuess } from '../engine/score';
import { MODES } from '../mode-ids';
import { descriptorOf } from '../modes';
import { SAVE_SLOTS } from '../modes/tables';
import { answer } from '../solver/questions';
import { dealt, throughStorage } from '../testing/games';
import { Player } from '../testing/player';
import { purposeOf } from './purpose';

const OWN_SECRET = [6, 1, 2, 6];

/** One row, as a perfect and honest player would enter it. */
const TURNS = {
  guess: ({ rules }, rows) => answer('bestGuess', { rules, rows }).guess,
  secret: () => OWN_SECRET,
  marks({ rules, codemaker: { strength } }, rows, player) {
    const guess = answer('machineGuess', { rules, rows, strength });
    player.act({ kind: 'propose', guess });
    const { exact, near } = scoreGuess(OWN_SECRET, guess);
    return [...Array(exact).fill(1), ...Array(near).fill(2)];
  },
};

function playOut(player) {
  for (let turn = 0; turn < 10 && statusOf(player.game) === 'playing'; turn++) {
    player.enter(TURNS[purposeOf(player.game)](player.game, rowsOf(player.game), player));
  }
  return player;
}

// Runs and duels have tests of their own.
const SINGLE_BOARDS = MODES.filter((mode) => descriptorOf(mode).contest === null);

describe.each(SINGLE_BOARDS)('a whole game of %s', (mode) => {
  test('is won, ends once, and can be stored at every step', () => {
    const player = playOut(new Player(dealt({ mode })));
    expect(statusOf(player.game)).toBe('won');
    expect(player.eventsOf('row-scored')).toHaveLength(player.game.moves.length);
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

  test('is dealt as its descriptor says', () => {
    const game = dealt({ mode, rules: VARIANT_RULES.easy });
    expect(descriptorOf(mode)).toMatchObject({
      codemaker: game.exercise ? 'either' : game.codemaker.kind,
      hasLevels: game.exercise !== undefined,
      hasClues: game.puzzle !== undefined,
      isDated: game.day !== undefined,
      fixedVariant:
        game.exercise || variantOf(game.rules) === 'easy' ? null : variantOf(game.rules),
    });
  });
});

test('no two modes share a table', () => {
  expect(new Set(SAVE_SLOTS).size).toBe(SAVE_SLOTS.length);
});

test('a game is lost on its last try', () => {
  const player = new Player(dealt({ mode: 'classic' })).enter(...Array(9).fill('1111'));
  expect(player.eventsOf('ended')).toEqual([]);
  player.enter('1111');
  expect(player.eventsOf('ended').map(({ saved }) => statusOf(saved.game))).toEqual(['lost']);
});
