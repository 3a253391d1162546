// What a player is shown does not depend on the way there, or on a restart.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { secretOf } from '../../src-shared/engine/board';
import { codeToText } from '../../src-shared/engine/code';
import { passLevel, playerOf } from '../../src-shared/testing/pupil';
import { Sitting } from '../testing/sitting';

let sitting;
beforeEach(() => {
  vi.useFakeTimers();
  sitting = new Sitting();
});
afterEach(() => vi.useRealTimers());

function pass(...levels) {
  for (const level of levels) {
    const game = { ...passLevel(playerOf(level)).game, id: `passed-${level}` };
    sitting.disk.records.push({ game, machine: 'atari', finishedAt: '2026-09-30T10:00:00.000Z' });
  }
}

const WAYS_IN = {
  'its key': () => sitting.launch().then(() => sitting.send('course')),
  'the course': () => sitting.launch().then(() => sitting.menu('Course', 'Continue 1-2')),
};

test.each(Object.keys(WAYS_IN))('by %s, level 1-2 follows its worked example', async (way) => {
  pass('1-1');
  await WAYS_IN[way]();
  expect(sitting.screen).toBe('example');
  await sitting.choose('Skip to 1-2');
  expect(sitting.view.data.level).toBe('1-2');
});

test.each([{ level: '1-2' }, { mode: 'course' }])(
  'a launch with %o opens on the board',
  async (flags) => {
    pass('1-1');
    await sitting.launch(flags);
    expect(sitting.view.data.level).toBe('1-2');
  },
);

test('a tape on which a level has been passed needs no example', async () => {
  pass('1-1', '1-3');
  await WAYS_IN['its key']();
  expect(sitting.view.data.level).toBe('1-2');
});

test('a finished daily reads after a restart as it did', async () => {
  await sitting.launch({ mode: 'daily' });
  await sitting.guess('1122', codeToText(secretOf(sitting.board)));
  const { result } = sitting.view;
  expect(result.facts).toContainEqual(['Time', '0:09']);
  await sitting.launch({ mode: 'daily' });
  expect(sitting.view.result).toEqual(result);
});
