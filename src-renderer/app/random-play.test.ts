import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HISTORY_PAGE } from '../../src-shared/bridge';
import { LEVEL_IDS } from '../../src-shared/course/levels';
import { drawBelow, seededRandom } from '../../src-shared/engine/random';
import { contestStandingOf } from '../../src-shared/games/contest-standing';
import { gameCodeOf, isOver } from '../../src-shared/games/kinds';
import { withGame } from '../../src-shared/games/level';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { MODES } from '../../src-shared/mode-ids';
import { dailyStandingOf } from '../../src-shared/profile/daily-standing';
import { showsSkill } from '../../src-shared/profile/progress';
import { DIRECTIONS, Preferences } from '../../src-shared/profile/settings';
import { matches, outcomeOf, statisticsOf } from '../../src-shared/profile/statistics';
import { decodeSavedGame } from '../../src-shared/profile/stored-saved-game';
import {
  crack,
  duellists,
  finishedRun,
  playTurns,
  runnerAt,
  runnerWithTooMany,
} from '../../src-shared/testing/contestant';
import { dealt, gameOf } from '../../src-shared/testing/games';
import { Player } from '../../src-shared/testing/player';
import { machineById } from '../machines';
import { paint } from '../machines/machine';
import { say } from '../model/say';
import { HOME_CHOICES } from '../model/theme';
import { PAGE_THEMES } from '../screens/page/page-names';
import { layoutFaults, pictureFaults, selectionFaults } from '../testing/picture-faults';
import { nameOf } from '../testing/reading';
import { wireForTest } from '../testing/services';
import { after, failOnClippedText, LATER } from '../testing/views';
import { wordFaults } from '../testing/word-faults';

const INTENTS = 20_000;
const SCREENS = ['board', 'boot', 'off', ...Object.keys(PAGE_THEMES)];
const FIRST_TAPE_FINISHED = Object.fromEntries(
  LEVEL_IDS.slice(0, 8).map((id) => [id, { stars: 2 }]),
);

/** Random play would seldom crack a safe, or come to the end of a duel. */
const CONTESTS = [
  () => crack(runnerAt(3)),
  () => runnerAt(8),
  runnerWithTooMany,
  () => finishedRun(9),
  () => finishedRun(4),
  () => playTurns(duellists(), 4, 11),
  () => playTurns(duellists({ rival: 'perfect', rounds: 1 }), 4, 5),
];

/** Nor would it often give the machine marks that clash, as these do once they are submitted. */
function aboutToClash() {
  const player = new Player(dealt({ mode: 'machine-breaks' }));
  player.act({ kind: 'robot-guess', guess: [1, 1, 1, 1] });
  player.enter('3').act({ kind: 'robot-guess', guess: [1, 1, 1, 2] });
  return player.type('11');
}

/** The main process's part, in memory. */
function mainProcess(invalid) {
  const records = [];
  const replies = {
    saveGame(stored) {
      const saved = decodeSavedGame(stored);
      if (!saved) invalid.push(stored);
      else if (isOver(saved.game))
        records.unshift({ ...saved, machine: 'atari', finishedAt: '2026-09-30T10:00:00.000Z' });
    },
    savePreferences: (change) => v.is(v.partial(Preferences), change) || invalid.push(change),
    statistics: ({ filter, today }) => statisticsOf(records.map(outcomeOf), filter, today),
    history({ page, filter }) {
      const found = records.filter((record) => matches(outcomeOf(record), filter));
      return {
        total: found.length,
        records: found.slice(page * HISTORY_PAGE).slice(0, HISTORY_PAGE),
      };
    },
    recentGames: () => records.filter((record) => showsSkill(outcomeOf(record))).slice(0, 4),
    // Random play would never finish a tape.
    courseStanding: () => records.map(({ game }) => game).reduce(withGame, FIRST_TAPE_FINISHED),
    contestStanding() {
      const standing = contestStandingOf(records.map(({ game }) => game));
      // No run that can be played today is an old one.
      return { ...standing, oldScores: standing.highScores };
    },
    dailyStanding: (day) => dailyStandingOf(records, day),
    hasPlayed: () => true,
    paste: () => gameCodeOf(records[0]?.game ?? gameOf('1234')) ?? 'not a code',
    findBackups: () => ({
      paths: ['/backups/codebreaker-backup-20260930T100000.json'],
      unlisted: [],
    }),
    countBackup: () => 1_000_000,
    restore: () => ({ ok: false, reason: { kind: 'not-a-backup' } }),
    backUp: () => ({ ok: true, value: '/backups/codebreaker-backup-20260930T100000.json' }),
  };
  return async (name, message) => {
    if (name === 'backUp') await new Promise((done) => setTimeout(done, 400));
    return replies[name]?.(message) ?? null;
  };
}

/** Nothing may be cut short but the path of a file. */
function faultsIn(view, picture, id) {
  // Reading the words is slow too, so that is done once for each look, and for each message in play.
  const isRead = id !== undefined || (view.message && !view.result);
  const inWords = isRead && view.name !== 'notice' ? wordFaults(view, picture) : [];
  if (!picture.figures) return inWords;
  return [
    ...inWords,
    ...(id ? pictureFaults(id, picture) : layoutFaults(picture)),
    ...selectionFaults(view, picture),
  ]
    .filter((fault) => view.name !== 'notice' || !fault.startsWith('no room'))
    .map((fault) => `${picture.skin.title}, ${nameOf(view)}: ${fault}`);
}

// The one test paints thousands of pictures.
vi.setConfig({ testTimeout: 240_000 });
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const WAYS_OUT = /^(back|all-safes|all-turns|continue|classic$|ready|letter|done)/;

/** With one direction and one button, from anywhere. */
async function returnToBoard({ view: showing, dispatch }) {
  for (let press = 0; press < 200; press++) {
    const view = showing.value;
    if (view.kind === 'board') return true;
    const item = view.items?.[view.selected];
    const isWayOut =
      view.kind !== 'page' ||
      WAYS_OUT.test(item?.id) ||
      (view.name === 'menu' && item.id === 'play');
    dispatch(isWayOut ? { kind: 'fire' } : { kind: 'move', direction: 'down' }, 'pad');
    if (isWayOut || view.items.length === 0 || view.name === 'working')
      await vi.advanceTimersByTimeAsync(500);
  }
  return false;
}

test('20,000 random intents reach every screen, break none, and never strand the player', async () => {
  const invalid = [];
  const game = await wireForTest({ request: mainProcess(invalid) });
  const { dispatch, emit } = game;
  failOnClippedText();
  const random = seededRandom('monkey');
  const roll = (count) => drawBelow(random, count);
  const pick = (options) => options[roll(options.length)];
  const timesChosen = {};
  /** Deep pages are seldom found by chance alone. */
  function leastChosen() {
    const { name, items = [] } = game.view.value;
    const keys = items.map(({ id }) => `${name} ${id}`);
    const counts = keys.map((key) => timesChosen[key] ?? 0);
    const index = counts.indexOf(Math.min(...counts));
    timesChosen[keys[index]] = counts[index] + 1;
    return { kind: 'choose', index: Math.max(0, index) };
  }
  function resume(saved, step) {
    game.stores.screens.closeAll();
    game.stores.play.act({
      kind: 'resume',
      saved: { ...saved, game: { ...saved.game, id: `resumed-${step}` } },
    });
  }
  const common = [
    leastChosen,
    leastChosen,
    () => ({ kind: 'move', direction: pick(DIRECTIONS), repeated: roll(4) === 0 }),
    () => ({ kind: 'symbol', symbol: 1 + roll(pick([2, 10])) }),
    () => ({ kind: 'fire' }),
    () => ({
      kind: pick(['choose', 'choose', 'select', 'adjust']),
      index: roll(1 + (game.view.value.items?.length ?? 4)),
      step: pick([1, -1]),
    }),
  ];
  const rare = [
    () => ({
      kind: pick([
        'erase',
        'repeat',
        'switch',
        'again',
        'exit',
        'other',
        'hint',
        'aids',
        'default-mode',
        'course',
      ]),
    }),
    () => ({ kind: pick(['menu', 'menu', 'menu', 'menu', 'power', 'reboot']) }),
    () => ({ kind: pick(['notes', 'notes', 'fill', 'scroll', 'daily', 'layout', 'close-up']) }),
    () =>
      pick([
        { kind: 'slot', slot: roll(7) },
        { kind: 'row', index: roll(21) },
        { kind: 'meter', index: roll(12), share: (1 + roll(10)) / 10 },
        { kind: 'note', symbol: roll(12), slot: pick([undefined, roll(7)]) },
        { kind: pick(['aim', 'dial']), turn: roll(120) / 120 },
        {
          kind: 'button',
          button: pick(['fire', 'notes', 'fill', 'erase', 'repeat', 'scroll', 'hint', 'aids']),
        },
        { kind: 'load', title: pick(HOME_CHOICES) },
      ]),
    () => ({
      kind: 'command',
      command: pick([
        'new-game',
        'modes',
        'modes',
        'modes',
        'coach',
        'statistics',
        'settings',
        'settings',
        'settings',
        'help',
        'credits',
      ]),
    }),
  ];

  const [seen, looks, faults] = [new Set(), new Set(), []];
  for (let step = 1; step <= INTENTS; step++) {
    // Now and then it goes straight down from Home, as a screen reader's user can,
    // or from the course or a review, which are seldom covered from there.
    if (step % 50 === 2) dispatch({ kind: 'command', command: 'modes' });
    else if (step % 50 > 2 && step % 50 < 8) dispatch(leastChosen());
    else if (step % 100 === 70) dispatch({ kind: 'load', title: 'course' });
    else if (step % 100 > 70 && step % 100 < 73) dispatch(leastChosen());
    else if (step % 500 > 133 && step % 500 < 137) dispatch(leastChosen());
    else if (step % 1000 > 333 && step % 1000 < 337) dispatch(leastChosen());
    else dispatch(pick(roll(10) === 0 ? rare : common)(), pick(['keyboard', 'pad', 'pointer']));
    if (step % 100 === 10) emit('launch', { mode: pick([...MODES, 'machine-breaks']) });
    if (step % 250 === 30) {
      const { saved } = pick(CONTESTS)();
      resume(saved, step);
      dispatch({ kind: saved.game.board.moves.length > 0 ? 'choose' : 'hint', index: 0 });
    }
    if (step % 500 === 133) {
      resume(new Player(gameOf('1234', ['1122', '1111', '1234'])).saved, step);
      await vi.advanceTimersByTimeAsync(1000);
      const index = game.view.value.choices?.indexOf(say.choices.review.label) ?? 0;
      dispatch({ kind: 'choose', index });
    }
    if (step % 1000 === 333) {
      resume(aboutToClash().saved, step);
      await vi.advanceTimersByTimeAsync(1000);
      dispatch({ kind: 'fire' });
      await vi.advanceTimersByTimeAsync(1000);
    }
    if (step % 500 === 25) emit('launch', { level: pick(LEVEL_IDS) });
    if (step % 3000 === 0) {
      const notices = [{ kind: 'damaged', file: 'games.jsonl', keptAt: '/é語'.repeat(roll(300)) }];
      emit('storage', { notices, problem: pick(['history-full', null]) });
    }
    await vi.advanceTimersByTimeAsync(roll(300));

    const view = game.view.value;
    seen.add(nameOf(view));
    const { machine, current } = game.stores.preferences;
    // Colours are slow to check, so that is done once for each look of a page, on both machines.
    const look = [nameOf(view), view.items?.length, view.selected, view.blocks?.length].join();
    for (const id of view.kind === 'off' || looks.has(look) ? [] : MACHINE_IDS) {
      faults.push(...faultsIn(view, paint(machineById(id), view, after(LATER)), id));
    }
    looks.add(look);
    if (view.kind !== 'off' && step % 2 === 0) {
      const moment = after(roll(4000), { highContrast: current.highContrast });
      faults.push(...faultsIn(view, paint(machine, view, moment)));
    }
    if (step % 50 === 0)
      expect(await returnToBoard(game), `stranded from ${nameOf(view)}`).toBe(true);
  }
  expect([...seen].sort()).toEqual(SCREENS.sort());
  expect([...invalid, ...new Set(faults)]).toEqual([]);
});
