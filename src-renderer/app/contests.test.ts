// Runs and duels in the whole wired game.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { readingsOf } from '../../src-shared/engine/board';
import { codeToText } from '../../src-shared/engine/code';
import { doorsAhead, jobOf } from '../../src-shared/games/run-standing';
import { runSeedOf } from '../../src-shared/heist/seed';
import { finishedRun, missOf, runnerWithTooMany } from '../../src-shared/testing/contestant';
import { paint } from '../machines/machine';
import { Sitting } from '../testing/sitting';
import { after } from '../testing/views';

let sitting;
beforeEach(() => {
  vi.useFakeTimers();
  sitting = new Sitting();
});
afterEach(() => vi.useRealTimers());

const move = (direction, repeated) => ({ kind: 'move', direction, repeated });
const crack = () => sitting.guess(codeToText(sitting.board.codemaker.secret));
const typeText = (text) => {
  for (const character of text)
    sitting.app.inputLink.receiver.offerText({ kind: 'character', character });
};

const POOL = 21;

const goOn = (door = 0) =>
  sitting.choose('Go on').then(() => sitting.send({ kind: 'choose', index: door }));

async function runToItsEnd() {
  if (sitting.view.status === 'playing') await crack();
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
    await crack();
    await sitting.launch();
    expect([sitting.view.gauge.left, sitting.view.choices[0]]).toEqual([POOL - 1, 'Go on']);
    await runToItsEnd();
    await sitting.launch({ mode: 'run' });
    expect([sitting.view.choices[0], sitting.recorded]).toEqual(['Final score', []]);
  });

  test('saves each guess, each door and each use of a tool before it shows', async () => {
    await sitting.launch({ mode: 'run', seed: 'hello' });
    await crack();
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
    expect(sitting.view.standing).toContain('Boss: Clerk. Hi or lo + Strict');
    await crack();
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
      A clean getaway, with 16,400 points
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
  });

  test('is signed by stick and by keys, and its seed is then practice', async () => {
    await sitting.launch({ mode: 'run', seed: 'hello' });
    await runToItsEnd();
    await sitting.send(move('up'), 'fire', move('down'), 'fire');
    typeText('<é ');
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
    typeText(runSeedOf('other'));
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
    await crack();
    await sitting.send({ kind: 'command', command: 'new-game' });
    expect(sitting.words).toBe('Your own game is still waiting.');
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
    expect(sitting.words).toBe('Your 400 has yet to be entered.');
    await sitting.choose('Finish your run', 'Final score');
    expect(sitting.screen).toBe('initials');
  });

  test('keeps a typed seed when there is nothing to paste', async () => {
    sitting.disk.replies.paste = () => '';
    await sitting.launch();
    await sitting.menu('Run', 'Enter a seed');
    typeText('94h');
    await sitting.choose('Paste');
    expect(sitting.words).toBe('Seed: 94H_\nThere is nothing to paste.');
  });

  test('offers no Exit between two safes', async () => {
    await sitting.launch({ mode: 'run' });
    await crack();
    const request = vi.spyOn(sitting.app.services.bridge, 'request');
    await sitting.send('exit');
    expect(sitting.view.choices).toEqual(['Go on', 'Menu']);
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
    await crack();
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
    await crack();
    await sitting.choose('Next turn', 'Ready');
    await crack();
    const { statistics, recentGames } = sitting.disk.replies;
    expect(sitting.recorded.map(({ mode }) => mode)).toEqual(['run', 'duel']);
    expect([statistics({ filter: {}, today: 1 }).played, recentGames()]).toEqual([0, []]);
  });
});

describe('a duel', () => {
  test('remembers the choices on its page, while an older duel goes on and after a restart', async () => {
    await sitting.launch({ mode: 'duel' });
    await sitting.guess('1234');
    await sitting.choose('Ready');
    await sitting.menu('Duel', 'Rounds', 'PL1');
    typeText('pl9');
    await sitting.send('fire');
    const { items } = sitting.view;
    expect(items[0].label).toBe('PL9');
    await sitting.choose('Back', 'Duel');
    expect(sitting.view.items.map(({ label }) => label)).toEqual(items.map(({ label }) => label));
    await sitting.launch();
    await sitting.menu('Duel', 'Start another', 'Give up');
    expect(sitting.saved.game.terms).toMatchObject({ initials: ['PL9', 'PL2'], rounds: 5 });
  });

  test('needs two sets of initials, keeps its terms, and counts a rematch', async () => {
    await sitting.launch();
    await sitting.menu('Duel', 'Rounds', 'Rounds', 'PL2');
    typeText('pl1');
    await sitting.send('fire');
    expect(sitting.view.note).toBe('The other player has those.');
    await sitting.send('menu');
    await sitting.choose('Start');
    for (const tally of ['0 by PL1, 0 by PL2, 1 drawn', '0 by PL1, 0 by PL2, 2 drawn']) {
      for (const onward of ['Next turn', 'Final score']) {
        await sitting.guess('1234');
        await sitting.choose('Ready');
        await crack();
        await sitting.choose(onward);
      }
      expect([sitting.view.title, sitting.words]).toEqual([
        'A draw, 1 all!',
        `Duels won: ${tally}`,
      ]);
      await sitting.choose('Rematch');
    }
    sitting.disk.savedGames = {};
    await sitting.launch({ mode: 'duel' });
    expect(sitting.saved.game.terms.rounds).toBe(1);
  });

  test('stays on the board when the key of another game is pressed in a secret', async () => {
    await sitting.launch({ mode: 'duel' });
    await sitting.send('daily', 'default-mode', 'course');
    await sitting.pause();
    expect([sitting.screen, sitting.saved.game.mode]).toEqual(['board', 'duel']);
  });

  test('keeps its pads for a new game, but not for a new duel or across a restart', async () => {
    const owners = () => sitting.app.inputLink.seating.owners();
    const seatBoth = () => sitting.app.inputLink.seating.setOwners([[2], [3]]);
    await sitting.launch();
    seatBoth();
    await sitting.ask({ mode: 'duel' });
    expect(owners()).toEqual([[], []]);
    seatBoth();
    await sitting.send({ kind: 'command', command: 'new-game' });
    await sitting.guess('1234');
    expect(owners()).toEqual([[2], [3]]);
    await sitting.launch({ mode: 'duel' });
    expect(owners()).toEqual([[], []]);
  });

  test('names its winner on the last board, and goes on from there to the ceremony', async () => {
    await sitting.launch();
    await sitting.menu('Duel', 'Rounds', 'Rounds', 'Codes', 'Start');
    await crack();
    await sitting.send('again');
    await sitting.choose('Ready');
    await sitting.insistOn(codeToText(missOf(sitting.board)));
    await crack();
    expect(sitting.view.result).toMatchObject({
      headline: 'Cracked!',
      records: ['PL1 wins the duel.'],
    });
    await sitting.send('again');
    expect(sitting.screen).toBe('ceremony');
  });

  test('tells the last breaker what there is to beat', async () => {
    await sitting.launch();
    await sitting.menu('Duel', 'Rounds', 'Rounds', 'Start');
    await sitting.guess('1234');
    await sitting.choose('Ready');
    await sitting.guess('1111', '2222', '1234');
    await sitting.choose('Next turn');
    expect(sitting.view.standing.at(-1)).toBe('PL1: 0  PL2: 3');
    await sitting.guess('1234');
    expect(sitting.view.prompt).toBe('Enter: choose');
    await sitting.choose('Ready');
    expect(sitting.view.standing.at(-1)).toBe('To beat: 3');
  });

  test('has a rival guess a row at a time, only while it is watched, and on after a restart', async () => {
    await sitting.launch();
    await sitting.menu('Duel', 'Against', 'Against', 'Start');
    await sitting.guess('6534');
    expect([sitting.view.data.seat, sitting.view.rows.length]).toEqual([2, 0]);
    expect(sitting.app.stores.feedback.announcement.text).toBe('Gears breaks a code.');
    await sitting.pause(1000);
    expect(sitting.view.rows).toHaveLength(1);
    await sitting.send('menu');
    await sitting.pause(10_000);
    await sitting.launch();
    expect(sitting.view.rows).toHaveLength(1);
    await sitting.pause(10_000);
    expect([sitting.view.status, sitting.view.rows.length <= 5]).toEqual(['won', true]);
  });
});

describe.each(['set-code', 'duel'])('a secret in %s', (mode) => {
  /** All that could be seen or heard while it is entered. */
  async function traceOf(intents) {
    sitting = new Sitting();
    await sitting.launch({ mode, machine: 'atari' });
    const { services, stores, inputLink } = sitting.app;
    const trace = [];
    services.speaker.play = (notes) => trace.push(notes);
    for (const intent of intents) {
      inputLink.monitor.holdKey('Key', { id: String(intent.symbol), command: intent.direction });
      inputLink.monitor.holdOnPads([intent.direction]);
      await sitting.send(intent);
      const { entry, ...view } = sitting.view;
      const { strokes } = paint(stores.preferences.machine, sitting.view, after(0));
      const { heldKeys, heldCommands } = stores.input;
      const seen = JSON.stringify([
        view,
        entry.slots,
        entry.cursor,
        strokes.map(({ x, y, paint }) => [x, y, paint]),
        [...heldKeys, ...heldCommands],
        stores.feedback.announcement,
      ]);
      if (seen !== trace.at(-1)) trace.push(seen);
    }
    return { trace, draft: sitting.draft };
  }

  const ENTRIES = {
    keys: (symbol) => [{ kind: 'symbol', symbol }],
    stick: (symbol) => [...Array(symbol).fill(move('up')), move('up', true), move('right')],
    dial: (symbol) => ['aim', 'dial'].map((kind) => ({ kind, turn: (symbol - 1) / 6 })),
    mouse: (symbol, slot) => Array(symbol).fill({ kind: 'slot', slot }),
  };

  test.each(Object.keys(ENTRIES))('looks and sounds like any other, by %s', async (device) => {
    const one = await traceOf([1, 1, 6, 3].flatMap(ENTRIES[device]));
    const other = await traceOf([5, 2, 2, 4].flatMap(ENTRIES[device]));
    expect([one.draft, other.draft]).toEqual(['1163', '5224']);
    expect(one.trace).toEqual(other.trace);
  });

  test('is not finished on another board after a stray key', async () => {
    await sitting.launch({ mode });
    await sitting.type('1');
    await sitting.send('daily', 'default-mode', 'course');
    await sitting.type('23');
    expect([sitting.saved.game.mode, sitting.draft]).toEqual([mode, '123.']);
  });

  test('can be dealt', async () => {
    const { draft } = await traceOf([{ kind: 'fill' }]);
    expect(draft).toMatch(/^[1-6]{4}$/);
  });
});
