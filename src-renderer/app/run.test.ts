// A run in the whole wired game.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { readingsOf } from '../../src-shared/engine/board';
import { codeToText } from '../../src-shared/engine/code';
import { doorsAhead, jobOf } from '../../src-shared/games/run-standing';
import { runSeedOf } from '../../src-shared/heist/seed';
import { finishedRun, missOf, runnerWithTooMany } from '../../src-shared/testing/contestant';
import { Sitting } from '../testing/sitting';

let sitting;
beforeEach(() => {
  vi.useFakeTimers();
  sitting = new Sitting();
});
afterEach(() => vi.useRealTimers());

const move = (direction) => ({ kind: 'move', direction });

const POOL = 21;

const goOn = (door = 0) =>
  sitting.choose('Go on').then(() => sitting.send({ kind: 'choose', index: door }));

async function runToItsEnd() {
  if (sitting.view.status === 'playing') await sitting.crack();
  await goOn();
  while (sitting.view.status === 'playing')
    await sitting.insistOn(codeToText(missOf(sitting.board)));
  await sitting.choose('Final score');
}

async function launchWith({ saved }) {
  sitting.disk.savedGames = { run: saved };
  await sitting.launch({ mode: 'run' });
}

const highScores = () =>
  sitting.view.blocks[0].lines.map(({ cells }) => cells.slice(1).join(' ')).filter(Boolean);

describe('a run', () => {
  test('is where it was left, between safes and before its initials too', async () => {
    await sitting.launch({ mode: 'run', seed: 'hello' });
    await sitting.crack();
    await sitting.launch();
    expect([sitting.view.gauge.left, sitting.view.choices[0]]).toEqual([POOL - 1, 'Go on']);
    await runToItsEnd();
    await sitting.launch({ mode: 'run' });
    expect([sitting.view.choices[0], sitting.recorded]).toEqual(['Final score', []]);
  });

  test('saves each guess, each door and each use of a tool before it shows', async () => {
    await sitting.launch({ mode: 'run', seed: 'hello' });
    await sitting.crack();
    await goOn();
    await sitting.send('hint');
    await sitting.choose('Drill', 'Use it');
    const disk = sitting.app.services.bridge.insist.mock.calls.map(([, { run, moves }]) => [
      moves.length,
      run.choices.length,
      run.used?.[0].found,
    ]);
    expect(disk).toEqual([
      [1, 1, undefined],
      [0, 2, undefined],
      [0, 2, ['slot 1 is 2']],
    ]);
  });

  test('shows each door with its board, lock, par and prize, and the boss ahead', async () => {
    await sitting.launch({ mode: 'run', seed: 'hello' });
    expect(sitting.view.standing).toContain('Boss ahead: Clerk. Hi or lo + Strict');
    await sitting.crack();
    await sitting.choose('Go on');
    await sitting.send('hint');
    expect(sitting.words).toMatch(/^Boss: Clerk.* Each guess must fit/);
    await sitting.send('menu');
    expect(sitting.view.selected).toBe(0);
    expect(
      sitting.view.items.flatMap(({ door }) => (door ? [[door.text, door.par, door.prize]] : [])),
    ).toEqual([
      ['3x5 late', 'Par 5', 'Wax'],
      ['3x4 exact', 'Par 5', 'Magnet'],
      ['4x4 fibber', 'Par 5', '+2 guesses'],
    ]);
    expect(sitting.words).toMatch(/Boss: Clerk.*Strict/);
    await sitting.choose('Jewel case');
    expect(sitting.view.data).toMatchObject({ safe: 2, floor: 1, pool: POOL - 1, kit: 'drill' });
  });

  test('leaves a fourth tool behind only once a door is taken', async () => {
    await launchWith(runnerWithTooMany());
    const [door] = doorsAhead(sitting.saved.game);
    await sitting.choose('Go on', 'Drill', 'Back', 'Wax');
    await sitting.send('fire');
    expect(jobOf(sitting.saved.game)).toMatchObject({
      safe: door,
      kit: ['drill', 'gloves', 'oil-can'],
    });
  });

  test('that is won opens the next grade, and its route can be copied without its codes', async () => {
    const copied = [];
    sitting.disk.replies.copy = (text) => void copied.push(text);
    await launchWith(finishedRun(9));
    await sitting.choose('Final score', 'Continue', 'Done', 'Copy');
    expect(copied).toMatchInlineSnapshot(`
      [
        "Codebreaker Cabinet: the Run, grade 1
      A clean getaway: 16,400 points
      1. Shop till, 3x6: 1/4
      2. Cash box, 3x5 Time lock: 1/5
      3. Clerk, 4x7 Hi or lo + Strict: 1/6
      4. Shop till, 3x6 Fibber: 1/5
      5. Jewel case, 4x4 Exact only: 1/6
      6. Banker, 4x6 Hi or lo + Devious: 6/6
      7. Night safe, 4x6 Time lock: 1/6
      8. Strongroom, 4x7 Fibber: 1/6
      9. Judge, 4x8 Fibber + Strict: 1/7
      Kit: Drill, Wax, Gloves
      Seed: 194-HEK-4F5",
      ]
    `);
    await sitting.choose('Grade 2');
    expect([sitting.screen, sitting.saved.game.seed[0]]).toEqual(['board', '2']);

    const grade = () => sitting.view.items.find(({ id }) => id === 'grade').value;
    await sitting.crack();
    await sitting.choose('Go on');
    expect(sitting.view.heist.grade).toBe('Grade 2');
    await sitting.choose('Back');
    await sitting.menu('Run');
    expect(sitting.view.heist.figures).toContainEqual(['Grade', '2']);
    await sitting.choose('Grade', 'New run', 'Give up');
    await sitting.menu('Run');
    expect(grade()).toBe('1');
  });

  test('is signed by stick and by keys, and its seed is then practice', async () => {
    await sitting.launch({ mode: 'run', seed: 'hello' });
    await runToItsEnd();
    await sitting.send(move('up'), 'fire', move('down'), 'fire');
    sitting.typeText('<é ');
    await sitting.pause();
    await sitting.choose('Scores');
    expect(highScores().slice(3)).toEqual(['B-É 400 1 1 Drill']);

    await sitting.ask({ mode: 'run', seed: '194 hek 4f5' });
    expect(sitting.saved.game.practice).toBe(true);
    await runToItsEnd();
    expect(sitting.words).toContain('You knew this seed, so it was practice.');
    await sitting.choose('Scores');
    expect(highScores()).toHaveLength(4);
  });

  test('goes on when its own seed is asked for, and is given up for another only after asking', async () => {
    await sitting.launch({ mode: 'run', seed: 'hello' });
    await sitting.guess('111');
    await sitting.launch({ mode: 'run', seed: 'hello' });
    expect(sitting.view.rows).toHaveLength(1);
    await sitting.menu('Run', 'Enter a seed');
    sitting.typeText(runSeedOf('other'));
    await sitting.choose('Play this seed');
    expect(sitting.screen).toBe('confirm');
    await sitting.choose('Give up');
    expect([sitting.saved.game.seed, sitting.recorded.length]).toEqual([runSeedOf('other'), 1]);
  });

  test('under way is not what New game gives up between two safes of practice', async () => {
    await sitting.launch({ mode: 'run', seed: 'hello' });
    await runToItsEnd();
    await sitting.choose('Done', 'New run');
    await sitting.insistOn(codeToText(missOf(sitting.board)));
    await sitting.ask({ mode: 'run', seed: 'hello' });
    await sitting.crack();
    await sitting.send({ kind: 'command', command: 'new-game' });
    expect([sitting.screen, sitting.saved.game.seed]).toEqual(['play', runSeedOf('hello')]);
    expect(sitting.recorded).toHaveLength(1);
  });

  test('that is over warns of its unsigned score before another begins', async () => {
    await sitting.launch({ mode: 'run' });
    await runToItsEnd();
    await sitting.send({ kind: 'command', command: 'new-game' });
    expect(sitting.words).toMatch(/^Your run is over, but its score has yet to be entered/);
  });

  test('that is over is not missed at the high scores before it is signed', async () => {
    await sitting.launch({ mode: 'run', seed: 'hello' });
    await runToItsEnd();
    await sitting.launch();
    await sitting.menu('Run', 'High scores');
    expect(sitting.view.note).toBe('Your 400 has yet to be entered.');
    await sitting.choose('Finish your run', 'Final score');
    expect(sitting.screen).toBe('initials');
  });

  test('keeps a typed seed when there is nothing to paste', async () => {
    sitting.disk.replies.paste = () => '';
    await sitting.launch();
    await sitting.menu('Run', 'Enter a seed');
    sitting.typeText('94h');
    await sitting.choose('Paste');
    expect(sitting.words).toBe('Seed: 94H_\nThere is nothing to paste.');
  });

  test('offers no Exit between two safes', async () => {
    await sitting.launch({ mode: 'run' });
    await sitting.crack();
    const request = vi.spyOn(sitting.app.services.bridge, 'request');
    await sitting.send('exit');
    expect(sitting.view.choices).toEqual(['Go on', 'Home']);
    expect(request).not.toHaveBeenCalledWith('quit', null);
  });

  test.each([
    ['Drill', 'hello', [{ kind: 'symbol', symbol: 3 }], { slot: 2 }],
    ['Drill', 'hello', [{ kind: 'note', symbol: 5, slot: 1 }], { slot: 1 }],
    ['Drill', 'hello', [{ kind: 'symbol', symbol: 4 }, move('right'), 'fire'], { slot: 1 }],
    ['Scales', 'seed 9', [{ kind: 'note', symbol: 3, slot: 1 }], { symbol: 3 }],
    ['Scales', 'seed 9', [{ kind: 'dial', turn: 0.4 }], { symbol: 3 }],
  ])('aims the %s of "%s" by %j', async (tool, seed, intents, reading) => {
    await sitting.launch({ mode: 'run', seed });
    await sitting.crack();
    await goOn();
    await sitting.send('hint');
    await sitting.choose(tool);
    await sitting.send(...intents);
    expect(readingsOf(sitting.board)).toEqual([]);
    await sitting.send('fire');
    expect(readingsOf(sitting.board)).toMatchObject([reading]);
  });

  test('can show every row of a long safe', async () => {
    await sitting.launch({ mode: 'run', seed: 'hello' });
    for (let row = 0; row < 19; row++) await sitting.insistOn(codeToText(missOf(sitting.board)));
    const firstRows = [];
    for (let press = 0; press < 2; press++) {
      await sitting.send('scroll');
      firstRows.push(sitting.view.firstRow);
    }
    expect(firstRows).toEqual([0, 10]);
  });

  test('and a duel stay out of the statistics and the skill', async () => {
    await sitting.launch({ mode: 'run' });
    await runToItsEnd();
    await sitting.choose('Done');
    await sitting.launch();
    await sitting.menu('Duel', 'Rounds', 'Rounds', 'Codes', 'Start');
    await sitting.crack();
    await sitting.choose('Next turn', 'Ready');
    await sitting.crack();
    const { statistics, recentGames } = sitting.disk.replies;
    expect(sitting.recorded.map(({ mode }) => mode)).toEqual(['run', 'duel']);
    expect([statistics({ filter: {}, today: 1 }).played, recentGames()]).toEqual([0, []]);
  });
});
