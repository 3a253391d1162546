import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isPlaying, rowsOf, secretOf, statusOf } from '../engine/board';
import { sameCode } from '../engine/code';
import { secretFromSeed } from '../engine/deal';
import { contestStandingOf } from '../games/contest-standing';
import { gameCodeOf, isOver } from '../games/kinds';
import {
  doorsAhead,
  hasNextSafe,
  isCleared,
  jobOf,
  poolLeft,
  routeOf,
  runScore,
  safesCracked,
  toolsAfter,
} from '../games/run-standing';
import { runSeedOf } from '../heist/seed';
import { TOOLS } from '../heist/tools';
import { range, sum } from '../numbers';
import { SEEDED } from '../testing/arbitraries';
import {
  crack,
  finishedRun,
  goodGuess,
  goThrough,
  missOf,
  runner,
  runnerAt,
  runnerWith,
  runnerWithTooMany,
} from '../testing/contestant';
import { refusalWords } from '../testing/english';
import { dealt, throughStorage } from '../testing/games';
import { noteAt } from './note-grid';

const POOL = routeOf(runner().game).pool;

const anyPlan = fc.array(
  fc.record({
    misses: fc.nat(6),
    door: fc.nat(2),
    usesTools: fc.boolean(),
    target: fc.integer({ min: 1, max: 2 }),
  }),
  { minLength: 9, maxLength: 9 },
);

test('the guesses and the score add up, the seed fixes each safe, and every step can be stored', () => {
  const worked = new Set();
  const property = fc.property(fc.string(), anyPlan, (seed, plan) => {
    const player = runner(seed);
    const { stops } = routeOf({ seed: runSeedOf(seed) });
    let [pool, score] = [POOL, 0];
    for (const [index, { misses, door, usesTools, target }] of plan.entries()) {
      const { safe, kit } = jobOf(player.game);
      expect(stops[index]).toContainEqual(safe);
      let made = 0;
      for (; isPlaying(player.board); made++) {
        for (const tool of usesTools ? kit : []) player.byKind({ kind: 'use-tool', tool, target });
        player.insistOn((made < misses ? missOf : goodGuess)(player.board));
      }
      const tools = player.board.moves.flatMap(({ tool }) => tool ?? []);
      for (const tool of tools) worked.add(tool);
      const spent = made - sum(tools.map((tool) => TOOLS[tool].guesses ?? 0));
      pool += 3 * Number(tools.includes('rope')) - spent;
      if (statusOf(player.board) === 'won') {
        const paidByTools =
          Number(kit.includes('stopwatch') && spent < safe.par) +
          Number(kit.includes('lock-picks') && safe.rules.locks.length === 1);
        pool += safe.prize.guesses + paidByTools;
        if (pool === 0 && kit.includes('rope') && !tools.includes('rope')) pool = 3;
        score += safe.floor * ((index % 3 === 2 ? 300 : 100) + 100 * Math.max(0, safe.par - spent));
        if (index === 8) score += 200 * pool;
      }
      expect([poolLeft(player.game), runScore(player.game)]).toEqual([pool, score]);
      if (!hasNextSafe(player.game)) break;
      goThrough(player, door);
    }
    expect(isCleared(player.game) ? pool >= 0 : pool === 0).toBe(true);
    expect(player.eventsOf('ended')).toEqual([]);
    for (const { saved } of player.eventsOf('advanced'))
      expect(throughStorage(saved)).toEqual(saved);
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
  expect(worked.size).toBeGreaterThanOrEqual(12);
});

test('no seed of a single game shows the codes of a run', () => {
  const hits = range(60).filter((index) => {
    const { board, game } = runner(`seed ${index}`);
    return [`run ${game.seed} 1`, `route ${game.seed}`, game.seed].some((seed) =>
      sameCode(secretFromSeed(board.rules, seed), secretOf(board)),
    );
  });
  expect(hits.length).toBeLessThanOrEqual(2);
});

test('all the guesses can go on one safe, which ends the run', () => {
  const player = finishedRun(0);
  expect([rowsOf(player.board).length, poolLeft(player.game), runScore(player.game)]).toEqual([
    POOL,
    0,
    0,
  ]);
  expect(player.byKind({ kind: 'next-safe', door: 0 })).toEqual([]);
  expect(throughStorage(player.saved)).toEqual(player.saved);
});

test('a safe that takes the last guess is paid for, and is the last unless it pays guesses', () => {
  const { game } = crack(runner(), POOL - 1);
  expect([safesCracked(game), runScore(game), hasNextSafe(game)]).toEqual([1, 100, false]);

  const player = crack(runner(), POOL - 2);
  const door = doorsAhead(player.game).findIndex(({ prize }) => prize.guesses > 0);
  crack(goThrough(player, door));
  expect(poolLeft(player.game)).toBe(jobOf(player.game).safe.prize.guesses);
  expect(hasNextSafe(player.game)).toBe(true);
});

test('a rope that carries the run past a cracked safe is gone at the next', () => {
  const door = doorsAhead(crack(runner()).game).findIndex(({ prize }) => prize.tool);
  const last = crack(runnerWith(['rope'], 'hello', door), POOL - 2);
  const { pool, kit } = jobOf(goThrough(last).game);
  expect([pool, kit.includes('rope')]).toEqual([3, false]);
});

describe('a door', () => {
  test('that is not there cannot be taken, nor any before the safe is cracked', () => {
    expect(runner().byKind({ kind: 'next-safe', door: 0 })).toEqual([]);
    for (const door of [-1, 3])
      expect(crack(runner()).byKind({ kind: 'next-safe', door })).toEqual([]);
  });

  test('is shut to a fourth tool until one is left behind', () => {
    const player = runnerWithTooMany();
    const [first, ...others] = toolsAfter(jobOf(player.game));
    expect(player.byKind({ kind: 'next-safe', door: 0 })).toEqual([]);
    player.byKind({ kind: 'next-safe', door: 0, leftBehind: first });
    expect(jobOf(player.game).kit).toEqual(others);
    expect(throughStorage(player.saved)).toEqual(player.saved);
  });
});

describe('what a tool finds goes into the notes', () => {
  test('when it is used', () => {
    const player = runnerWith(['drill']);
    player.byKind({ kind: 'use-tool', tool: 'drill', target: 2 });
    expect(noteAt(player.saved, { slot: 2, symbol: secretOf(player.board)[2] })).toBe('certain');
    expect(player.active.message).toMatchObject({
      kind: 'tools-worked',
      moves: [{ tool: 'drill' }],
    });
  });

  test('after a guess', () => {
    const player = runnerWith(['wax']);
    const secret = secretOf(player.board);
    const symbol = secret[0];
    player.enter(secret.map(() => symbol));
    expect(secret.map((_, slot) => noteAt(player.saved, { slot, symbol }))).toEqual(
      secret.map((each) => (each === symbol ? 'certain' : 'struck')),
    );
  });

  test('as a safe is reached', () => {
    const player = range(50)
      .map((index) => runnerAt(2, runner(`seed ${index}`)))
      .find(({ board }) => board.moves[0]?.tool === 'blueprint');
    const [{ symbol }] = player.board.moves[0].readings;
    expect(player.saved.notes.every((struck) => struck.includes(symbol))).toBe(true);
  });
});

test('there is no coach, no taking back and no game code', () => {
  const player = runner();
  player.enter(missOf(player.board));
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
  expect(contestStandingOf(games)).toEqual({ ...contestStandingOf([]), runsPlayed: 1 });
});

test('a guess that repeats a row costs nothing until it is insisted on', () => {
  const player = runner();
  const miss = missOf(player.board);
  player.enter(miss, miss);
  expect([player.active.message.kind, poolLeft(player.game)]).toEqual(['repeats-row', POOL - 1]);
  player.act({ kind: 'submit' });
  expect(poolLeft(player.game)).toBe(POOL - 2);
});
