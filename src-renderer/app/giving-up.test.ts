// A player's work is given up only on purpose.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { codeToText } from '../../src-shared/engine/code';
import { makeGameCode } from '../../src-shared/engine/game-code';
import { VARIANT_RULES } from '../../src-shared/engine/rules';
import { gameCodeOf, kindOf } from '../../src-shared/games/kinds';
import { savedGameIn } from '../../src-shared/play/play-state';
import { savedGameOf } from '../../src-shared/play/saved-game';
import { DEFAULT_PREFERENCES } from '../../src-shared/profile/settings';
import { crack, duellists, playTurns, runner } from '../../src-shared/testing/contestant';
import { gameOf, recordOf } from '../../src-shared/testing/games';
import { recordScreen } from '../screens/records/record-screen';
import { testContext } from '../testing/context';
import { Sitting } from '../testing/sitting';
import { visit } from '../testing/visit';

let player;
beforeEach(() => {
  vi.useFakeTimers();
  player = new Sitting();
});
afterEach(() => vi.useRealTimers());

const NEW_GAME = { kind: 'command', command: 'new-game' };
const CLASSIC_CODE = '2G9-8DE';
const BOARDS_CODE = 'ZB2-JYB-BVJF';

describe("beside the player's own game", () => {
  let own;
  beforeEach(async () => {
    await player.launch({ seed: 'mine' });
    await player.guess('1122');
    await player.type('3');
    own = player.saved;
  });
  const expectOwnGameBack = () =>
    expect([player.screen, player.saved.game, player.draft]).toEqual(['board', own.game, '3...']);

  test("a friend's code is played, and both outlast a restart", async () => {
    await player.ask({ code: CLASSIC_CODE });
    await player.guess('5555');
    await player.launch();
    expect(player.view.rows).toMatchObject([{ guess: [5, 5, 5, 5] }]);
    await player.send('default-mode');
    expect([player.saved.game.id, player.draft]).toEqual([own.game.id, '3...']);
    await player.menu('Play', CLASSIC_CODE);
    await player.guess('6126');
    await player.choose('Your game');
    expect(player.saved.game.id).toBe(own.game.id);
    expect(player.recorded).toMatchObject([{ moves: ['5555', '6126'] }]);
  });

  test('practice is played, and leaving it asks nothing and records nothing', async () => {
    player.disk.hasPlayed = async () => true;
    await player.ask({ seed: 'hello' });
    await player.guess('5555');
    expect(player.view.heading).toBe('Practice');
    await player.menu('Play', 'Classic');
    expectOwnGameBack();
    expect(player.recorded).toEqual([]);
    await player.menu('Play', 'Practice');
    expect(player.view.rows).toHaveLength(1);
  });

  test('it is not given up, nor asked about, for a seed that turns out to have been played', async () => {
    let answer;
    player.disk.hasPlayed = () => new Promise((resolve) => (answer = resolve));
    await player.ask({ seed: 'hello' });
    expectOwnGameBack();
    answer(true);
    await player.pause();
    expect([player.view.heading, player.recorded]).toEqual(['Practice', []]);
    await player.send('default-mode');
    expectOwnGameBack();
  });

  test('it is given up, when the player says so, for a seed that is new', async () => {
    await player.ask({ seed: 'hello' });
    await player.choose('Give up');
    expect([player.screen, player.recorded]).toMatchObject(['board', [{ id: own.game.id }]]);
  });

  test("a second friend's code asks about the first, not about it", async () => {
    await player.ask({ code: CLASSIC_CODE });
    await player.ask({ code: 'V85-WR5' });
    expect(player.words).toMatch(/^The game 2G9-8DE is under way/);
    await player.choose('Give up');
    await player.send('default-mode');
    expectOwnGameBack();
  });
});

test('one retry takes the place of another at no cost, and does not speak of one', async () => {
  const context = testContext({ saved: savedGameOf(gameOf('4321', ['1111'], { id: 'own' })) });
  const page = visit(context, () => recordScreen(context, recordOf('past', 3)));
  page.choose('Retry');
  page.type('1111');
  context.navigation.open(recordScreen(context, recordOf('other', 3)));
  page.choose('Retry');
  expect(page.words()).toBe(
    'Your practice game is under way. Starting another drops it, at no cost.',
  );
  page.choose('Give up');
  expect(context.play.events.filter(({ kind }) => kind === 'ended')).toEqual([]);
  expect(savedGameIn(context.play.state, 'classic').game).toMatchObject({
    id: 'own',
    board: { moves: [{}] },
  });
});

test.each([
  ['', '....'],
  ['123', '123.'],
])('a game code with "%s" typed goes on from the page of its mode', async (typed, draft) => {
  await player.launch({ code: BOARDS_CODE });
  const { id } = player.saved.game;
  await player.type(typed);
  await player.send('default-mode');
  await player.menu('Play', 'Continue');
  expect([player.saved.game.id, player.draft.slice(0, 4)]).toEqual([id, draft]);
});

test.each([
  ['half an answer', () => player.type('12')],
  ['notes', () => player.send({ kind: 'note', symbol: 1 })],
])('a puzzle with %s is not replaced unasked, nor recorded', async (_, work) => {
  await player.launch({ mode: 'puzzle' });
  await work();
  await player.menu('Play', 'New game');
  expect(player.words).toMatch(/nothing is recorded/);
  await player.choose('Give up');
  expect([player.draft, player.recorded]).toEqual(['....', []]);
});

test('setting another code records no game', async () => {
  await player.launch({ mode: 'set-code' });
  await player.guess('4321');
  await player.send(NEW_GAME);
  await player.choose('Give up');
  expect([player.view.entry.purpose, player.recorded]).toEqual(['secret', []]);
});

test('a named game waits for the history to answer, and then begins as practice', async () => {
  let answer;
  player.disk.hasPlayed = () => new Promise((resolve) => (answer = resolve));
  const launching = player.launch({ seed: 'hello' });
  await player.pause();
  expect(player.disk.savedGames).toEqual({});
  answer(true);
  await launching;
  await player.guess('1122');
  expect(player.view).toMatchObject({ heading: 'Practice', rows: [{ exact: 2 }] });
  expect(player.disk.savedGames).toEqual({ practice: player.saved });
  await player.send('default-mode');
  expect([player.view.heading, player.view.rows]).toEqual([
    expect.not.stringMatching('Practice'),
    [],
  ]);
});

test("a puzzle that has only been thought about waits while a friend's is played", async () => {
  await player.launch({ mode: 'puzzle', seed: 'theirs' });
  const code = gameCodeOf(player.saved.game);
  await player.send(NEW_GAME);
  const { id } = player.saved.game;
  await player.ask({ code });
  expect(gameCodeOf(player.saved.game)).toBe(code);
  await player.menu('Play', 'Games under way', 'Continue: Puzzle');
  expect(player.saved.game.id).toBe(id);
});

test('no command or second launch begins a game while a job on the files runs', async () => {
  let finish;
  player.disk.replies.backUp = () => new Promise((resolve) => (finish = resolve));
  await player.launch();
  const { game } = player.saved;
  await player.menu('Settings', 'Your data', 'Save a backup');
  await player.send({ kind: 'command', command: 'new-game' });
  await player.ask({ mode: 'devious' });
  expect([player.screen, player.saved.game]).toEqual(['working', game]);
  finish({ ok: true, value: 'backup.json' });
  await player.pause();
  expect([player.screen, player.saved.game]).toEqual(['outcome', game]);
  await player.choose('Back');
  expect([player.screen, player.saved.game.mode]).toEqual(['board', 'devious']);
});

test('a restore says so when a daily that it brings is too old to be finished', async () => {
  await player.launch({ mode: 'daily' });
  await player.guess('1111');
  const { savedGames, preferences } = player.disk;
  player = new Sitting();
  player.today.value += 3;
  Object.assign(player.disk.replies, {
    findBackups: () => ({ paths: [], unlisted: [] }),
    restore: () => ({ ok: true, value: 0 }),
    start: () => ({ savedGames, preferences: { ...DEFAULT_PREFERENCES, ...preferences } }),
  });
  await player.launch();
  await player.menu('Settings', 'Your data', 'Restore', 'Choose a file');
  expect(player.words).toContain('Lost: Daily 359, now too late.');
  expect(player.recorded).toMatchObject([{ day: 359 }]);
});

test('the board of a finished game is offered again after a restart', async () => {
  await player.launch({ code: '24A23YBPVV' });
  const { rules, codemaker } = player.board;
  await player.guess(codeToText(codemaker.secret));
  await player.launch();
  await player.menu('Play', 'Free play', 'Start');
  expect([player.board.rules, rules.symbols]).toEqual([rules, 10]);
});

describe.each(['keyboard', 'pad', 'pointer'])('a double press by %s', (device) => {
  const press = (label) => {
    const index = player.indexOf(label);
    player.app.dispatch({ kind: 'select', index });
    player.app.dispatch(
      device === 'pointer' ? { kind: 'choose', index } : { kind: 'fire' },
      device,
    );
  };

  test('does not answer the question that it brought up, but the next press does', async () => {
    await player.launch({ seed: 'hello' });
    await player.guess('1111', '2222');
    await player.menu('Play');
    press('New game');
    await player.pause(device === 'pointer' ? 500 : 200);
    press('Give up');
    expect([player.screen, player.recorded]).toEqual(['confirm', []]);
    await player.pause(300);
    press('Give up');
    expect(player.recorded).toHaveLength(1);
  });

  test('does not ask the coach for help', async () => {
    await player.launch();
    await player.menu('How to play');
    press('Coach');
    press('Hint');
    expect([player.screen, player.saved.game.assisted]).toEqual(['coach', undefined]);
  });

  test('steps a picker twice', async () => {
    await player.launch();
    await player.menu('Settings');
    press('Volume');
    press('Volume');
    expect(player.disk.preferences.volume).toBe(8);
  });
});

test('the last marks can be taken back, and that is no help', async () => {
  await player.launch({ mode: 'machine-breaks' });
  await player.guess('12');
  await player.send('fire');
  expect(player.view.rows).toHaveLength(2);
  await player.menu('How to play', 'Coach', 'Take back');
  await player.menu('How to play', 'Coach', 'Take back');
  expect(player.view).toMatchObject({ rows: [], entry: { proposal: [1, 1, 2, 3] } });
  expect([player.draft, player.saved.game.assisted]).toEqual(['12..', undefined]);
});

test.each([
  [
    'held back',
    { seed: 'hello' },
    ['How to play', 'Coach', 'Warnings', 'Back', 'Back', 'Play', 'Classic'],
    ['4455', '1124'],
  ],
  [
    'refused',
    { code: makeGameCode({ rules: VARIANT_RULES.bulls, secret: [1, 2, 3, 4], salt: 0 }) },
    ['Continue'],
    ['1124'],
  ],
])('a row that was %s is typed over from its first slot', async (_, launch, labels, rows) => {
  player.disk.preferences.enterConfirms = true;
  await player.launch(launch);
  await player.menu(...labels);
  await player.guess(...rows);
  expect(player.draft).toBe('1124');
  await player.type('1333');
  expect(player.draft).toBe('1333');
});

test('a run and a duel that were given up say so in History', async () => {
  const dropped = [crack(runner('hello', { id: 'run' })), playTurns(duellists(), 3)].map(
    ({ game }) => kindOf(game).givenUp(game),
  );
  player.disk.records.push(
    ...dropped.map((game) => ({ game, machine: 'atari', finishedAt: '2026-12-04T10:00:00.000Z' })),
  );
  await player.launch();
  await player.menu('Records', 'History');
  expect(player.view.items.slice(0, 2).map(({ cells }) => cells[2])).toEqual([
    'Gave up',
    'Gave up',
  ]);
  await player.choose('Run');
  expect(player.view.title).toBe('Given up on floor 1');
  await player.choose('Back', 'Duel');
  expect(player.words).toContain('It was given up, and counts for neither side.');
});
