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
  '--level': () => sitting.launch({ level: '1-2' }),
  '--mode': () => sitting.launch({ mode: 'course' }),
  'a second launch': () => sitting.launch().then(() => sitting.ask({ level: '1-2' })),
  'the course': () => sitting.launch().then(() => sitting.menu('Course', 'Go on with 1-2')),
};

test.each(Object.keys(WAYS_IN))('by %s, level 1-2 follows its worked example', async (way) => {
  pass('1-1');
  await WAYS_IN[way]();
  expect(sitting.screen).toBe('example');
  await sitting.choose('Skip to 1-2');
  expect(sitting.view.data.level).toBe('1-2');
});

test("a flag's level lies under its example, which is not shown again once it is under way", async () => {
  await sitting.launch({ level: '2-1' });
  await sitting.send('menu');
  expect(sitting.view.data.level).toBe('2-1');
  await sitting.launch({ level: '2-1' });
  expect(sitting.view.data.level).toBe('2-1');
});

test('a tape on which a level has been passed needs no example', async () => {
  pass('2-3');
  await sitting.launch({ level: '2-1' });
  expect(sitting.view.data.level).toBe('2-1');
});

test('a finished daily reads after a restart as it did', async () => {
  await sitting.launch({ mode: 'daily' });
  await sitting.guess('1122', codeToText(secretOf(sitting.board)));
  const { result } = sitting.view;
  expect(result.facts).toContainEqual(['Time', '0:09']);
  await sitting.launch({ mode: 'daily' });
  expect(sitting.view.result).toEqual(result);
});
