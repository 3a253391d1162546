// A row that ends a game is played beside one that falls a mark short, and the two are compared.
import { createHash } from 'node:crypto';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { codesLeft, rowsOf, secretOf } from '../../src-shared/engine/board';
import { codeToText } from '../../src-shared/engine/code';
import { playGuess } from '../../src-shared/engine/moves';
import { CLASSIC_RULES, VARIANT_RULES } from '../../src-shared/engine/rules';
import { spaceOf } from '../../src-shared/engine/space';
import { LOCK_IDS } from '../../src-shared/lock-ids';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { cellsToStrike } from '../../src-shared/play/take-note';
import { duellists, runnerAt } from '../../src-shared/testing/contestant';
import { dealt, gameOf } from '../../src-shared/testing/games';
import { Player } from '../../src-shared/testing/player';
import { machineById } from '../machines';
import { paint } from '../machines/machine';
import { Framebuffer } from '../model/framebuffer';
import { landsAfter, settlesAfter } from '../model/landing';
import { pulsesOf } from '../services/rumble';
import { Sitting } from '../testing/sitting';
import { playing } from '../testing/tour/stop';
import { after } from '../testing/views';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const FRAME_MS = 20;
const classic = (misses, options) =>
  new Player(gameOf('6126', Array(misses).fill('3344'), options));
const underLock = (lock) =>
  new Player(dealt({ mode: 'boards', rules: { ...CLASSIC_RULES, locks: [lock] } }));

const codesOn = (board) =>
  Array.from(codesLeft(board), (value) => spaceOf(board.rules).codeOf(value));
const lastRowAfter = (board, guess) => {
  const played = playGuess(board, guess);
  return played.ok ? rowsOf(played.value).at(-1) : null;
};

/** A legal guess that will be shown as one mark short, even where a row may lie. */
const nearMissOn = (board, winner) =>
  [1, 2, 3, 4, 5, 6]
    .flatMap((symbol) => winner.map((_, slot) => winner.with(slot, symbol)))
    .find((guess) => lastRowAfter(board, guess)?.exact === winner.length - 1);

/** A devious code has to be cornered before it can be hit. */
function cornered() {
  const player = new Player(dealt({ mode: 'devious' }));
  while (codesOn(player.board).length > 1) player.enter(codeToText(codesOn(player.board)[0]));
  return player;
}

/** Its first row is told truly. */
function truthfulFibber() {
  for (let seed = 0; ; seed++) {
    const rules = { ...CLASSIC_RULES, locks: ['fibber'] };
    const player = new Player(dealt({ mode: 'boards', rules }, `seed ${seed}`));
    if (nearMissOn(player.board, secretOf(player.board))) return player;
  }
}

/** The Time lock shows a near miss as no marks at all, and has tests of its own. */
const LOCKED_GAMES = Object.fromEntries(
  LOCK_IDS.filter((lock) => lock !== 'late').map((lock) => [
    `the lock "${lock}"`,
    [{ devious: cornered, fibber: truthfulFibber }[lock] ?? (() => underLock(lock))],
  ]),
);

/** On the last try, the row that falls short is an ending too. */
const GAMES = {
  Classic: [() => classic(2)],
  'Classic, as the original': [() => classic(2), 'original'],
  'the last try': [() => classic(9)],
  'the last try, as the original': [() => classic(9), 'original'],
  'the last try but one': [() => classic(8)],
  'a daily': [() => new Player(dealt({ mode: 'daily', day: 359 }))],
  'a level': [() => new Player(dealt({ mode: 'course', level: '1-1' }))],
  'a safe': [() => runnerAt(1)],
  'a duel': [() => duellists().enter('1234')],
  ...LOCKED_GAMES,
};

async function sittingWith(player, machine, layout = 'large') {
  const sitting = new Sitting();
  Object.assign(sitting.disk.preferences, { machine, layout, enterConfirms: true });
  await sitting.launch();
  await playing(sitting, player);
  return sitting;
}

/** The two rows differ in a symbol, which is the player's own doing. */
function withoutLastGuess(view) {
  const rows = view.rows.with(-1, {
    ...view.rows.at(-1),
    guess: view.rows.at(-1).guess.map(() => 1),
  });
  return { ...view, rows, landing: view.landing && withoutLastGuess(view.landing) };
}

function pixelsAt(machine, view, ms) {
  const picture = paint(machineById(machine), view, after(ms));
  const pixels = new Framebuffer(picture.raster);
  picture.drawOn(pixels);
  return createHash('sha1').update(pixels.bytes).digest('hex');
}

/** All that reaches the player between a row and the moment when a win's last mark would land. */
async function whileLanding(sitting, machine, guess, marksInCommon = guess.length - 1) {
  const { app } = sitting;
  const { marksLand } = machineById(machine);
  const until = landsAfter(marksLand, marksInCommon);
  const isEarly = ({ at }) => at < until;
  await sitting.type(codeToText(guess));
  const play = vi.spyOn(app.services.speaker, 'play');
  const sound = vi.spyOn(app.stores.feedback, 'sound');
  app.dispatch({ kind: 'fire' }, 'keyboard');
  const [cue] = sound.mock.lastCall;
  const frames = [];
  for (let ms = 0; ms < until; ms += FRAME_MS) {
    const { card, stores } = app;
    const pixels = pixelsAt(machine, withoutLastGuess(sitting.view), ms);
    frames.push({ ms, pixels, card: card.value, said: stores.feedback.announcement.text });
    await sitting.pause(FRAME_MS);
  }
  const notes = play.mock.calls.flat(2).filter(isEarly);
  return { frames, notes, pulses: pulsesOf(cue, marksLand).filter(isEarly) };
}

describe.each(MACHINE_IDS)('on the %s', (machine) => {
  test.each(Object.keys(GAMES))(
    'nothing tells how a row ends before it has, in %s',
    async (name) => {
      const [begin, layout] = GAMES[name];
      const { board } = begin();
      const secret = secretOf(board) ?? codesOn(board)[0];
      const nearMiss = nearMissOn(board, secret);

      const winner = await sittingWith(begin(), machine, layout);
      const winning = await whileLanding(winner, machine, secret);
      expect([winner.view.status, winner.view.secret]).toEqual(['won', secret]);
      const other = await sittingWith(begin(), machine, layout);
      expect(await whileLanding(other, machine, nearMiss)).toEqual(winning);
      expect(other.view.rows.at(-1).exact).toBe(secret.length - 1);
      expect(winning.notes.length).toBeGreaterThan(0);

      await winner.pause();
      expect(winner.view.landing).toBeNull();
      expect(winner.app.stores.feedback.announcement.text).toMatch(/cracked it|Passed/);
      expect(winner.app.card.value).not.toEqual(winning.frames[0].card);
    },
  );

  test.each([
    ['three marks', (secret, absent) => [secret.with(-1, absent)], 3],
    ['no marks', (secret, absent) => [secret.map(() => absent)], 0],
    ['no row', () => [], 0],
  ])(
    'under the Time lock, with %s waiting, a win begins as a miss does',
    async (_, rowsFor, waited) => {
      const secret = secretOf(underLock('late').board);
      const absent = [1, 2, 3, 4, 5, 6].find((symbol) => !secret.includes(symbol));
      const begin = () =>
        rowsFor(secret, absent).reduce(
          (player, row) => player.enter(codeToText(row)),
          underLock('late'),
        );
      const other = await sittingWith(begin(), machine);
      const missing = await whileLanding(other, machine, secret.with(0, absent), waited);
      const winner = await sittingWith(begin(), machine);
      expect(await whileLanding(winner, machine, secret, waited)).toEqual(missing);

      // Then come its own four, each to be seen, heard and felt.
      const { marksLand, notesFor } = machineById(machine);
      const times = [0, 1, 2, 3].map((mark) => landsAfter(marksLand, waited + mark));
      const [cue] = winner.app.stores.feedback.sound.mock.lastCall;
      expect(new Set(times.map((ms) => pixelsAt(machine, winner.view, ms))).size).toBe(4);
      for (const effects of [notesFor(cue), pulsesOf(cue, marksLand)])
        expect(effects.map(({ at }) => at)).toEqual(expect.arrayContaining(times));
      await winner.pause();
      expect(winner.app.stores.feedback.announcement.text).toMatch(/cracked it/);
    },
  );

  test("under the Time lock, a safe's dial swings for the row that waited, and then for the win", async () => {
    const { view: atSafe } = await sittingWith(runnerAt(1), machine);
    const [waited, won] = [2, 4].map((exact) => ({ guess: [1, 1, 1, 1], exact, near: 0 }));
    const rules = { ...CLASSIC_RULES, locks: ['late'] };
    const dialAt = (ms, last, marksEarned) => {
      const view = { ...atSafe, showsRules: false, rules, rows: [waited, last], marksEarned };
      const { figures } = paint(machineById(machine), view, after(ms));
      return figures.find(({ name }) => name.startsWith('dial ')).name;
    };
    const until = landsAfter(machineById(machine).marksLand, 2);
    for (let ms = 0; ms < until; ms += FRAME_MS)
      expect(dialAt(ms, won, 6)).toBe(dialAt(ms, { guess: won.guess }, 2));
    expect(dialAt(9000, won, 6)).toBe('dial 100');
  });

  /** Five pegs, whose marks take longest. The winning row has just been played. */
  async function justWon() {
    const player = new Player(dealt({ mode: 'boards', rules: VARIANT_RULES.super }));
    const sitting = await sittingWith(player, machine);
    await sitting.type(codeToText(secretOf(sitting.board)));
    sitting.app.dispatch({ kind: 'fire' }, 'keyboard');
    return sitting;
  }

  test.each([
    { kind: 'move', direction: 'right' },
    { kind: 'fire' },
    { kind: 'hint' },
    { kind: 'aids' },
    { kind: 'button', button: 'hint' },
    { kind: 'button', button: 'fire' },
  ])('%j does nothing to a result that is not yet showing', async (intent) => {
    const sitting = await justWon();
    await sitting.pause(settlesAfter(machineById(machine).marksLand, sitting.view) - 1);
    sitting.app.dispatch(intent, 'keyboard');
    await sitting.pause();
    expect([sitting.screen, sitting.view.status, sitting.view.selected]).toEqual([
      'board',
      'won',
      0,
    ]);
    await sitting.send({ kind: 'move', direction: 'right' });
    expect(sitting.view.selected).toBe(1);
  });

  test("a script need not wait to play again, go Home, exit or take a result's choice", async () => {
    const again = await justWon();
    await again.send('again');
    expect(again.view.status).toBe('playing');

    const home = await justWon();
    await home.send('menu');
    expect(home.screen).toBe('menu');

    const exit = await justWon();
    const request = vi.spyOn(exit.app.services.bridge, 'request').mockResolvedValue(null);
    await exit.send('exit');
    expect(request).toHaveBeenCalledWith('quit', null);

    // Choices have always been deaf for 700 ms, which the Atari's five marks outlast.
    const click = await (await justWon()).pause(700);
    click.app.dispatch({ kind: 'choose', index: 0 });
    expect((await click.pause()).view.status).toBe('playing');
  });

  test("a robot's cracked code is not the player's win", async () => {
    const sitting = await sittingWith(duellists({ rival: 'perfect' }), machine);
    const sound = vi.spyOn(sitting.app.stores.feedback, 'sound');
    await sitting.guess('1234');
    while (sitting.view.status !== 'won') await sitting.pause(100);
    const { view } = sitting;
    const borderAt = (ms) => paint(machineById(machine), view, after(ms)).border(100);
    expect([sitting.board.robot.strength, view.result.triumph]).toEqual(['perfect', null]);
    for (const ms of [700, 900, 1200, 9000]) expect(borderAt(ms)).toBe(borderAt(0));
    expect(sound.mock.lastCall[0]).toMatchObject({ score: { exact: 4 }, status: 'playing' });
  });

  test('the last strike of a level leaves the board as it was, until the result comes', async () => {
    const sitting = await sittingWith(new Player(dealt({ mode: 'course', level: '2-3' })), machine);
    for (const cell of cellsToStrike(sitting.saved).slice(1))
      await sitting.send({ kind: 'note', ...cell });
    const { prompts, buttons } = sitting.view;
    sitting.app.dispatch({ kind: 'note', ...cellsToStrike(sitting.saved)[0] }, 'keyboard');
    const { status, landing, notes } = sitting.view;
    expect(status).toBe('won');
    expect(landing).toMatchObject({ prompts, buttons, notes, marksEarned: 0, result: null });
  });
});

test('the next row can be typed while the marks land, and the last is then spoken at once', async () => {
  const { app } = await sittingWith(classic(0).type('6122'), 'atari');
  app.dispatch({ kind: 'fire' }, 'keyboard');
  app.dispatch({ kind: 'symbol', symbol: 3 }, 'keyboard');
  expect(app.view.value.landing).toBeNull();
  expect(app.view.value.entry.slots[0]).toEqual({ kind: 'symbol', symbol: 3 });
  expect(app.stores.feedback.announcement.text).toMatch(/^Row 1/);
});

test('a row is still spoken when a note is struck before its marks have landed', async () => {
  const sitting = await sittingWith(classic(0).type('6122'), 'atari');
  const { dispatch, stores } = sitting.app;
  dispatch({ kind: 'fire' }, 'keyboard');
  await sitting.pause(200);
  await sitting.send({ kind: 'note', symbol: 3 });
  expect(stores.feedback.announcement.text).toMatch(/^Row 1.*3 exact.* in the whole code\.$/);
  await sitting.send({ kind: 'note', symbol: 4 });
  expect(stores.feedback.announcement.text).not.toMatch(/Row 1/);
});

test("another game's board does not keep the last one's row in its status line", async () => {
  const sitting = await sittingWith(classic(0), 'atari');
  await sitting.guess('1122');
  await sitting.send('daily');
  expect(sitting.app.stores.feedback.announcement.text).toBe('');
});
