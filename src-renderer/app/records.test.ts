// The trophy cabinet, in the whole wired game.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { crack, duellists, playTurns, signedRun } from '../../src-shared/testing/contestant';
import { dealt, gameOf } from '../../src-shared/testing/games';
import { Player } from '../../src-shared/testing/player';
import { Sitting } from '../testing/sitting';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const duel = (rival, ...turns) => ({
  ...playTurns(duellists({ rival, rounds: 1, isDealt: true }), ...turns).game,
  id: `duel-${rival}`,
});

const EVENING = [
  gameOf('6126', ['1123', '6126'], { id: 'classic' }),
  { ...crack(new Player(dealt({ mode: 'daily', day: 359 })), 2).game, id: 'daily' },
  signedRun('run', 'first', 9, 'ACE').game,
  duel('clever', 2, 6),
];

async function recordsAfter(games, course = {}) {
  const sitting = new Sitting();
  const finishedAt = '2026-12-25T10:00:00.000Z';
  sitting.disk.records.push(...games.map((game) => ({ game, machine: 'atari', finishedAt })));
  sitting.disk.replies.courseStanding = () => course;
  await sitting.launch();
  await sitting.menu('Records');
  return sitting;
}

const valuesOn = ({ view }) => view.items.slice(0, 5).map(({ value }) => value);
const wonOn = ({ view }) =>
  view.exhibit.trophies.filter(({ isWon }) => isWon).map(({ trophy }) => trophy);

test('a newcomer is told how to fill each place', async () => {
  const sitting = await recordsAfter([]);
  expect([sitting.screen, wonOn(sitting)]).toEqual(['statistics', []]);
  expect(valuesOn(sitting)).toEqual([
    'Pass a level',
    'Win a daily',
    'Finish a run',
    'Beat a robot',
    'Play unaided',
  ]);
});

test('an evening of every mode fills every place', async () => {
  const sitting = await recordsAfter(EVENING, { '1-1': { stars: 3, gameId: 'level' } });
  expect(wonOn(sitting)).toEqual(['stars', 'streak', 'run', 'rivals', 'skill']);
  expect(valuesOn(sitting)).toEqual(['3', '1', '18,600', '1/3', expect.stringMatching(/^\d+$/)]);
  expect(sitting.view.exhibit.beaten).toEqual(['clever']);
});

test('practice wins nothing, and nor does a duel that was lost, drawn or between people', async () => {
  const practice = [EVENING[0], EVENING[2]].map((game) => ({ ...game, practice: true }));
  const duels = [duel('simple', 6, 2), duel('perfect', 4, 4), duel(undefined, 2, 6)];
  const sitting = await recordsAfter([...practice, ...duels]);
  expect([wonOn(sitting), valuesOn(sitting)[3]]).toEqual([[], '0/3']);
});

test.each([
  ['course', 'course'],
  ['calendar', 'calendar'],
  ['high-scores', 'scores'],
  ['tallies', 'tallies'],
  ['skill', 'skill'],
  ['statistics', 'figures'],
  ['history', 'history'],
])('the choice %s opens the screen %s', async (choice, screen) => {
  const sitting = await recordsAfter(EVENING);
  const index = sitting.view.items.findIndex(({ id }) => id === choice);
  await sitting.send({ kind: 'choose', index });
  expect(sitting.screen).toBe(screen);
});

test('left and right go along a shelf', async () => {
  const sitting = await recordsAfter(EVENING);
  const visited = [];
  for (const direction of ['right', 'right', 'down', 'left', 'left']) {
    await sitting.send({ kind: 'move', direction });
    visited.push(sitting.view.items[sitting.view.selected].id);
  }
  expect(visited).toEqual(['high-scores', 'skill', 'statistics', 'tallies', 'calendar']);
});

test('the tallies turn through every pair, four at a time', async () => {
  const pairs = ['AAA', 'BBB', 'CCC', 'DDD', 'EEE'].map((name) => ({
    ...playTurns(duellists({ initials: [name, 'ZZZ'], rounds: 1 }), 2, 3).game,
    id: name,
  }));
  const sitting = await recordsAfter(pairs);
  const names = () => sitting.view.exhibit.tallies.map(({ sides }) => sides[0].name);
  await sitting.choose('Robots');
  expect(names()).toEqual(['EEE', 'DDD', 'CCC', 'BBB']);
  await sitting.choose('Page');
  expect(names()).toEqual(['AAA']);
});
