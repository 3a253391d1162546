import * as fs from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Computer } from './testing/computer';

const bound = (name) => ({
  keys: { [name]: 'Q', aids: 'W' },
  pads: { standard: { [name]: 3, fire: 1 }, 'old stick': { [name]: 0 } },
});
const [IN_MEMORY, STORED] = [bound('hint'), bound('coach')];
const bindingsIn = ({ keys, pads }) => ({ keys, pads });

let here, there;
beforeEach(async () => {
  [here, there] = await Promise.all([new Computer().start(), new Computer().start()]);
});
afterEach(() => Promise.all([here.remove(), there.remove()]));

test("the hint's key and buttons are read from `coach`", async () => {
  await here.restart((folder) =>
    folder.write('settings.json', JSON.stringify({ version: 7, ...STORED })),
  );
  expect(bindingsIn(here.profile.settings)).toEqual(IN_MEMORY);
  expect(here.profile.state.notices).toEqual([]);
});

test('they are written under `coach`', async () => {
  here.profile.changeSettings(IN_MEMORY);
  await here.restart();
  expect(bindingsIn(JSON.parse(here.folder.read('settings.json')))).toEqual(STORED);
  expect(bindingsIn(here.profile.settings)).toEqual(IN_MEMORY);
});

test('a backup has them under `coach`, and a restore brings them back', async () => {
  there.profile.changeSettings(IN_MEMORY);
  const path = await there.backUp();
  expect(bindingsIn(JSON.parse(fs.readFileSync(path, 'utf8')).settings)).toEqual(STORED);
  await here.transfers.restore(path);
  expect(bindingsIn(here.profile.settings)).toEqual(IN_MEMORY);
  expect(bindingsIn(JSON.parse(here.folder.read('settings.json')))).toEqual(STORED);
});
