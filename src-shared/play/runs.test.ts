import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codesLeft, readingsOf, revealedCode, rowsOf, statusOf } from '../engine/board';
import { codeCount, codeToText } from '../engine/code';
import { foundIn } from '../engine/fitting';
import { rowToText } from '../engine/score';
import { contestStandingOf, placeFor } from '../games/contest-standing';
import { RUN_TOOLS } from '../games/game';
import { gameCodeOf, isOver } from '../games/kinds';
import {
  hasNextSafe,
  isCleared,
  POOL,
  poolLeft,
  runScore,
  safesCracked,
  unusedTool,
} from '../games/run';
import { parseRunSeed, runSeedOf, SAFES } from '../games/safes';
import { range } from '../numbers';
import { refusalWords } from '../refusals';
import { SEEDED } from '../testing/arbitraries';
import {
  crack,
  finishedRun,
  goodGuess,
  missOf,
  runner,
  runnerAt,
  signedRun,
} from '../testing/contestant';
import { dealt, throughStorage } from '../testing/games';
import { noteAt } from './note-grid';

const QUICKLY = { ...SEEDED, numRuns: 40 };
const anyPlan = (mostMisses) =>
  fc.array(
    fc.record({
      misses: fc.nat(mostMisses),
      tool: fc.constantFrom(...RUN_TOOLS),
      target: fc.nat(2),
    }),
    { minLength: SAFES.length, maxLength: SAFES.length },
  );

const probeOf = (kind, target) =>
  kind === 'peek' ? { kind, slot: target } : { kind, symbol: target + 1 };

/** `atSafe` is given the player and the safe's tool, and plays that safe. */
function follow(player, plan, atSafe) {
  let tool;
  for (const step of plan) {
    const kind = unusedTool(player.game);
    if (kind) player.byKind({ kind: 'probe', probe: probeOf(kind, step.target) });
    atSafe(step, tool);
    if (!hasNextSafe(player.game)) return;
    const isTaken = player.byKind({ kind: 'next-safe', tool: step.tool }).length > 0;
    tool = isTaken ? step.tool : 'peek';
    if (!isTaken) player.byKind({ kind: 'next-safe', tool });
  }
}

const lockOf = ({ rules, codemaker, given }) =>
  [
    `${rules.pegs}x${rules.symbols}`,
    codeToText(codemaker.secret ?? []),
    ...given.map(rowToText),
  ].join(' ');

function locksOf(seed, plan) {
  const [player, locks] = [runner(seed), []];
  follow(player, plan, ({ misses }) => {
    locks.push(lockOf(player.board));
    crack(player, misses);
  });
  return locks;
}

describe('a seed', () => {
  test('gives one run, however that is played', () => {
    const property = fc.property(fc.string(), anyPlan(1), anyPlan(1), (seed, one, other) => {
      const locks = locksOf(seed, one);
      expect(locks).toHaveLength(SAFES.length);
      expect(locksOf(seed, other)).toEqual(locks);
      expect(locksOf(runSeedOf(seed), other)).toEqual(locks);
      expect(locksOf(`${seed}!`, one)).not.toEqual(locks);
    });
    fc.assert(property, { ...SEEDED, numRuns: 15 });
  });

  test('gives the same run for ever', () => {
    const plan = SAFES.map(() => ({ misses: 0, tool: 'peek', target: 0 }));
    expect([runSeedOf('hello'), POOL, ...locksOf('hello', plan)]).toMatchInlineSnapshot(`
      [
        "94HEK4HQ",
        35,
        "3x4 434",
        "3x5 132",
        "4x4 4332",
        "4x5 1534",
        "5x4 34322",
        "4x6 3515",
        "4x6 4252 1144 0,1 3555 1,0 3446 0,1 2235 1,2",
        "4x8 6514",
        "5x6 53323",
        "4x7  7725 0,1",
      ]
    `);
  });

  test('is the same however it is typed, and a typo in it is refused', () => {
    expect(runSeedOf(' 94h-ek4 hq\n')).toBe('94HEK4HQ');
    expect(refusalWords(parseRunSeed('94H-EK4-QH').reason)).toBe(
      'A character is wrong, or two are swapped.',
    );
    expect(refusalWords(parseRunSeed('2G9-8DE').reason)).toBe(
      "A run's seed has 8 characters, not 6.",
    );
  });
});

test('the pool and the score add up, and every step can be stored', () => {
  const property = fc.property(fc.string(), anyPlan(6), (seed, plan) => {
    const player = runner(seed);
    let [pool, score, safe] = [POOL, 0, 0];
    follow(player, plan, ({ misses }, tool) => {
      safe++;
      for (let made = 0; statusOf(player.board) === 'playing'; made++) {
        player.insistOn((made < misses ? missOf : goodGuess)(player.board));
        if (made > 0 || tool !== 'free-row') pool--;
        expect(poolLeft(player.game)).toBe(pool);
      }
      if (statusOf(player.board) === 'won')
        score += safe * (100 + 10 * pool) + (tool === 'count' ? 200 : 0);
      expect(runScore(player.game)).toBe(score);
    });
    expect(isCleared(player.game) ? pool >= 0 : pool === 0).toBe(true);
    expect(player.eventsOf('ended')).toEqual([]);
    for (const { saved } of player.eventsOf('advanced'))
      expect(throughStorage(saved)).toEqual(saved);
  });
  fc.assert(property, QUICKLY);
});

test('no safe has fewer codes than the one before, but for its twist', () => {
  const plain = SAFES.filter(({ lock, rules }) => lock === 'secret' && rules.repeats);
  const counts = plain.map(({ rules }) => codeCount(rules));
  expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
  expect(codesLeft(runnerAt(7).board)).toHaveLength(1);
});

test('the whole pool can go on one safe, which ends the run', () => {
  const player = finishedRun(0);
  expect([rowsOf(player.board).length, poolLeft(player.game), runScore(player.game)]).toEqual([
    POOL,
    0,
    0,
  ]);
  expect(player.byKind({ kind: 'next-safe', tool: 'peek' })).toEqual([]);
  expect(throughStorage(player.saved)).toEqual(player.saved);
});

test('a safe that takes the last guess is paid for, and is the last', () => {
  const player = crack(runner(), POOL - 1);
  expect([safesCracked(player.game), runScore(player.game), hasNextSafe(player.game)]).toEqual([
    1,
    100,
    false,
  ]);
});

describe('a tool', () => {
  test('finds the truth once, and notes it', () => {
    const player = runnerAt(4, 'peek');
    const symbol = player.board.codemaker.secret[2];
    expect(player.byKind({ kind: 'probe', probe: { kind: 'count', symbol: 1 } })).toEqual([]);
    expect(player.byKind({ kind: 'probe', probe: { kind: 'peek', slot: 4 } })).toEqual([]);
    player.byKind({ kind: 'probe', probe: { kind: 'peek', slot: 2 } });
    expect(noteAt(player.saved, { slot: 2, symbol })).toBe('certain');
    expect(player.byKind({ kind: 'probe', probe: { kind: 'peek', slot: 1 } })).toEqual([]);
  });

  test.each(['peek', 'count'])('binds Devious to what its %s has shown', (kind) => {
    for (const target of range(3)) {
      const player = runnerAt(SAFES.length, kind);
      player.byKind({ kind: 'probe', probe: probeOf(kind, target) });
      const [reading] = readingsOf(player.board);
      expect(foundIn(revealedCode(crack(player, 3).board), reading)).toBe(reading.found);
    }
  });

  test('is a free row three times at most', () => {
    const player = runner();
    const taken = range(4).map(
      () => crack(player).byKind({ kind: 'next-safe', tool: 'free-row' }).length,
    );
    expect(taken).toEqual([1, 1, 1, 0]);
  });
});

test('there is no coach, no taking back and no game code', () => {
  const player = runner().enter('111');
  for (const kind of ['ask-hint', 'take-back', 'accept-help']) player.act({ kind });
  expect([player.board.moves.length, player.game.assisted, gameCodeOf(player.game)]).toEqual([
    1,
    undefined,
    null,
  ]);
  expect(refusalWords(player.active.message.reason)).toBe('A run is played without the coach.');
});

test.each([
  ['in a safe', () => runnerAt(3)],
  ['between safes', () => crack(runner())],
])('a run given up %s ends once, unsigned', (_, start) => {
  const player = start();
  player.act({ kind: 'begin', game: { ...dealt({ mode: 'run' }, 'next'), id: 'next' } });
  const games = player.eventsOf('ended').map(({ saved }) => throughStorage(saved).game);
  expect(games.map(isOver)).toEqual([true]);
  expect(contestStandingOf(games)).toMatchObject({ highScores: [], runsPlayed: 1 });
});

describe('the high scores', () => {
  const games = range(12).map((n) => signedRun(`run-${n}`, `seed ${n}`, 1 + (n % 6), `A${n}`).game);
  const standing = contestStandingOf(games);

  test('are the best ten, with the earlier of equals first', () => {
    expect(standing.highScores.map(({ initials }) => initials).join()).toBe(
      'A5,A11,A4,A10,A3,A9,A2,A8,A1,A7',
    );
    expect(standing.lastInitials).toBe('A11');
  });

  test('have a place only for a better score, that is not practice', () => {
    const placeOf = (safes, seed = 'new', changes = {}) =>
      placeFor(standing, finishedRun(safes, runner(seed, changes)).game);
    expect([placeOf(10), placeOf(6), placeOf(2)]).toEqual([1, 3, null]);
    expect(placeOf(10, 'new', { practice: true })).toBeNull();
    expect(placeFor(contestStandingOf([]), finishedRun(0).game)).toBeNull();
  });

  test('keep a score whose practice was dated before it', () => {
    const practice = signedRun('a', 'same', 5).game;
    const games = [{ ...practice, practice: true }, signedRun('b', 'same', 1, 'ONE').game];
    expect(contestStandingOf(games).highScores).toHaveLength(1);
  });

  test('take only the first of two runs on one seed', () => {
    const twice = [signedRun('a', 'same', 1, 'ONE').game, signedRun('b', 'same', 5, 'TWO').game];
    expect(contestStandingOf(twice).highScores.map(({ initials }) => initials)).toEqual(['ONE']);
  });
});

test('a guess that repeats a row costs nothing until it is insisted on', () => {
  const player = runner();
  const miss = missOf(player.board);
  player.enter(miss, miss);
  expect([player.active.message.kind, poolLeft(player.game)]).toEqual(['repeats-row', POOL - 1]);
  player.act({ kind: 'submit' });
  expect(poolLeft(player.game)).toBe(POOL - 2);
});
