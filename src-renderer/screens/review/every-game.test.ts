import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { LEVELS } from '../../../src-shared/course/levels';
import { evidenceOf, isPlaying, rowsOf } from '../../../src-shared/engine/board';
import { codeToText } from '../../../src-shared/engine/code';
import { CLASSIC_RULES } from '../../../src-shared/engine/rules';
import { scoreGuess } from '../../../src-shared/engine/score';
import { contestStandingOf } from '../../../src-shared/games/contest-standing';
import { turnsOf } from '../../../src-shared/games/duel';
import { kindOf } from '../../../src-shared/games/kinds';
import { retryFrom } from '../../../src-shared/games/modes';
import { MACHINE_IDS } from '../../../src-shared/machine-ids';
import { range } from '../../../src-shared/numbers';
import { savedGameOf } from '../../../src-shared/play/saved-game';
import { openRecord } from '../../../src-shared/profile/record';
import { answer } from '../../../src-shared/solver/questions';
import {
  crack,
  duellists,
  goThrough,
  playTurns,
  runner,
  runnerAt,
} from '../../../src-shared/testing/contestant';
import { inPlainWords } from '../../../src-shared/testing/english';
import { dealt } from '../../../src-shared/testing/games';
import { Player } from '../../../src-shared/testing/player';
import { passLevel, playerOf } from '../../../src-shared/testing/pupil';
import { playedRows } from '../../../src-shared/testing/rows';
import { machineById } from '../../machines';
import { paint } from '../../machines/machine';
import { testContext } from '../../testing/context';
import { pictureFaults } from '../../testing/picture-faults';
import { after, LATER } from '../../testing/views';
import { visit } from '../../testing/visit';
import { boardScreen } from '../board/board-screen';
import { historyScreen } from '../records/history-screen';
import { recordsScreen } from '../records/records-screen';
import { groundsWords } from './review-words';

/** The board of a finished game, or the page that History opens for it. Each page is checked on both machines. */
function open(game, from = 'board', others = []) {
  const record = { game, machine: 'atari', finishedAt: '2026-12-27T10:00:00.000Z' };
  const context = testContext({
    ...(from === 'board' && { saved: savedGameOf(game) }),
    replies: {
      history: () => ({ total: 1, records: [record] }),
      recentGames: () => [],
      contestStanding: () => contestStandingOf([game, ...others]),
    },
  });
  context.time.now = LATER;
  const screenOf = { board: boardScreen, history: historyScreen, records: recordsScreen }[from];
  const place = visit(context, screenOf);
  async function reach(name) {
    await vi.waitUntil(
      () => {
        do context.solver.finish();
        while (context.solver.waiting.length > 0);
        return place.name() === name && place.labels().length > (name === 'history' ? 2 : 0);
      },
      { interval: 1 },
    );
    for (const id of MACHINE_IDS)
      expect(pictureFaults(id, paint(machineById(id), place.view(), after(LATER)))).toEqual([]);
    return place.view();
  }
  return { ...place, context, reach };
}

async function openFrom(from, game) {
  const place = open(game, from);
  if (from === 'history') {
    await place.reach('history');
    place.send({ kind: 'fire' });
  }
  return place;
}

const guessesOn = ({ rows }) => rows.map(({ guess }) => codeToText(guess));
const guessesOf = (board) => guessesOn({ rows: rowsOf(board) });

/** The seventh safe takes ten guesses, the second of them against its drill. */
function longRun() {
  const player = runner();
  for (const safe of range(9).map((index) => index + 1)) {
    if (safe === 7) player.insistOn('3456').byKind({ kind: 'use-tool', tool: 'drill', target: 1 });
    goThrough(crack(player, { 2: 2, 7: 8, 8: 1 }[safe] ?? 0));
  }
  player.byKind({ kind: 'close-run', initials: 'WWW' });
  return player.game;
}

const [OLD_RUN, OLD_DUEL] = readFileSync('src-main/storage/fixtures/v3/games.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => openRecord(JSON.parse(line)).game);

describe.each(['board', 'history'])('from the %s', (from) => {
  test('every safe of a run opens, and the review starts at the one that cost most', async () => {
    const run = longRun();
    const boards = [...run.earlier.map(({ board }) => board), run.board];
    const place = await openFrom(from, run);
    place.choose('Review');
    expect(guessesOn((await place.reach('review')).example)).toEqual(guessesOf(boards[6]));
    expect(place.words()).toContain('Safe 7, Night safe');
    place.send({ kind: 'row', index: 1 });
    expect(place.words()).toContain('Drill: slot 2 is');
    place.choose('Show why');
    expect(place.words()).toContain('Your tool had shown that was wrong.');
    place.choose('Back');
    await place.reach('review');

    for (const [index, board] of boards.entries()) {
      place.choose('All safes');
      await place.reach('takings');
      place.choose(`Review Safe ${index + 1},`);
      expect(guessesOn((await place.reach('review')).example)).toEqual(guessesOf(board));
    }
  });

  test("every turn of a duel opens, under the two players' skill", async () => {
    const terms = { initials: ['WWW', 'MMM'], rounds: 5, isDealt: true };
    const { game } = playTurns(duellists(terms), 1, 3, 11, 1, 1, 10, 4, 1, 1, 3);
    const place = await openFrom(from, game);
    place.choose('Review');
    const [first, second] = (await place.reach('duel-review')).blocks[0].figures;
    expect([first[0], second[0]]).toEqual(["WWW's skill", "MMM's skill"]);
    // One always wins at once, and the other keeps repeating a guess.
    expect(Number(first[1])).toBeGreaterThan(70);
    expect(Number(second[1])).toBeLessThan(50);

    for (const [turn, { board }] of turnsOf(game).entries()) {
      place.choose(`Review ${terms.initials[(turn + (turn >> 1)) % 2]}, round ${(turn >> 1) + 1}`);
      expect(guessesOn((await place.reach('review')).example)).toEqual(guessesOf(board));
      place.choose('All turns');
    }
  });

  test("the robot's play opens, and is not called the player's", async () => {
    const player = new Player(dealt({ mode: 'machine-breaks', strength: 'simple' }));
    while (isPlaying(player.board)) {
      const { exact, near } = scoreGuess([6, 1, 2, 6], player.answerQuestions().active.proposal);
      player.enter('1'.repeat(exact) + '2'.repeat(near));
    }
    const place = await openFrom(from, player.game);
    place.choose('Review');
    expect(guessesOn((await place.reach('review')).example)).toEqual(guessesOf(player.board));
    expect(place.labels()).not.toContain('Try again from here');
    place.choose('Skill and luck');
    await place.reach('review-skill');
    expect(place.words()).toContain("The robot's skill was");
    expect(place.words()).not.toMatch(/\byou/i);
  });

  test('a run that was stored with only its last board opens, and says so', async () => {
    const place = await openFrom(from, OLD_RUN);
    place.choose('Review');
    await place.reach('takings');
    expect(place.words()).toBe('An older version kept only the last board.');
    place.choose('Review Safe 3,');
    expect([place.name(), place.view().note]).toEqual(['takings', 'Its rows were not kept.']);
    place.choose('Review Safe 10,');
    expect(guessesOn((await place.reach('review')).example)).toEqual(guessesOf(OLD_RUN.board));
  });

  test.each([1, 5])('so does such a duel of %i rounds', async (rounds) => {
    const earlier = Array(2 * rounds - 1).fill(OLD_DUEL.earlier[0]);
    const place = await openFrom(from, {
      ...OLD_DUEL,
      terms: { ...OLD_DUEL.terms, rounds },
      earlier,
    });
    place.choose('Review');
    await place.reach('duel-review');
    expect(place.words()).toContain('An older version kept only the last board.');
    place.choose(`Review ANN, round ${rounds}`);
    expect(guessesOn((await place.reach('review')).example)).toEqual(['1111', '1111', '2621']);
  });
});

test.each(LEVELS.map(({ id }) => id))('level %s opens in the review', async (id) => {
  const { game } = passLevel(playerOf(id));
  const place = await openFrom(id.endsWith('1') ? 'history' : 'board', game);
  place.choose('Review');
  const { example } = await place.reach('review');
  expect(guessesOn(example)).toEqual(guessesOf(game.board));
  const verdicts = example.review?.verdicts ?? [];
  expect(verdicts.slice(0, game.board.given.length).filter(Boolean)).toEqual([]);
});

test('the costliest safe is the one furthest past its par, not the longest', async () => {
  // Their pars are 4 and 5.
  const player = crack(goThrough(crack(runner(), 4)), 4);
  const place = open(kindOf(player.game).givenUp(player.game));
  place.choose('Review');
  await place.reach('review');
  expect(place.words()).toContain('Safe 1, Shop till');
});

test('a run or a duel that goes on has no review, since it is played without the coach', () => {
  for (const { game } of [crack(runnerAt(3)), playTurns(duellists(), 2, 2)])
    expect(open(game).view().choices).not.toContain('Review');
});

test('Records count the runs and the duels, and lead to the high scores and the tallies', async () => {
  const duel = (initials, ...turns) =>
    playTurns(duellists({ initials, rounds: 1, isDealt: true }), ...turns).game;
  const duels = [
    duel(['ANN', 'BOB'], 2, 3),
    duel(['BOB', 'ANN'], 4, 1),
    duel(['BOB', 'ANN'], 2, 2),
  ];
  const place = open(longRun(), 'records', [...duels, OLD_DUEL]);
  await place.reach('statistics');
  const noteOn = (id) => place.view().items.find((item) => item.id === id).note;
  expect(noteOn('high-scores')).toContain('1 run.');
  expect([place.valueOf('Robots'), noteOn('tallies')]).toEqual(['1/3', 'You have beaten Oracle.']);
  place.choose('Robots');
  await place.reach('tallies');
  expect(place.words()).toBe('ANN against Oracle 1 to 0 0\nBOB against ANN 0 to 2 1');
  place.choose('Back', 'Best run');
  expect((await place.reach('scores')).blocks[0].lines[0].cells[1]).toBe('WWW');
});

test('the guesses that the first level dictated are not graded', async () => {
  const place = open(passLevel(playerOf('1-1')).game);
  place.choose('Review');
  const { example } = await place.reach('review');
  expect(example.review).toBeNull();
});

test('the rows are not credited with what a tool showed', () => {
  const rules = { ...CLASSIC_RULES, pegs: 3, symbols: 4 };
  const readings = [{ kind: 'count', symbol: 4, found: 3, afterRows: 1 }];
  const { rows } = answer('lessons', { rules, rows: playedRows('444 431 412 444'), readings });
  expect(inPlainWords(groundsWords(rows[1], true))).toBe('By then 444 was the only suspect.');
});

test('a safe that is tried again keeps its game code back, so that it cannot be played as new', async () => {
  const place = open(longRun());
  place.choose('Review');
  await place.reach('review');
  place.send({ kind: 'row', index: 0 });
  place.choose('Try again');
  expect(place.view().heading).toBe('Practice');
  place.send({ kind: 'menu' });
  place.choose('Play', 'Game codes');
  expect(place.view().items.find(({ id }) => id === 'copy-it').note).toBe(
    'In practice it is shown at the end.',
  );
});

test('a safe is not tried again from a row that followed its drill, which practice would lack', () => {
  const { board } = longRun().earlier[6];
  expect([0, 1, 2].map((row) => retryFrom('retry', board, row) !== null)).toEqual([
    true,
    false,
    false,
  ]);
});

test('a run that was begun under an older version says which boards are missing', async () => {
  const run = longRun();
  const earlier = run.earlier.map((safe, index) => (index < 3 ? { ...safe, board: null } : safe));
  const place = open({ ...run, earlier });
  place.choose('Review');
  await place.reach('takings');
  expect(place.words()).toBe('An older version did not keep the first 3 boards.');
});

test('against a code that dodges, no guess is said to have had a chance to win', () => {
  const { game } = new Player(dealt({ mode: 'devious' })).enter('1122');
  const { rows } = answer('lessons', evidenceOf(game.board));
  const row = {
    ...rows[0],
    verdict: { kind: 'weak-question' },
    bestGuess: [1, 1, 2, 3],
    bestPiles: rows[0].playedPiles,
    bestCanWin: true,
    playedCanWin: false,
  };
  expect(groundsWords(row, true)).toContain('easier to sort next time');
  expect(groundsWords(row, false)).toContain('had a chance to win');
});
