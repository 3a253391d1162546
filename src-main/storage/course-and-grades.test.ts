import { afterEach, expect, test } from 'vitest';
import { dealt } from '../../src-shared/testing/games';
import { Player } from '../../src-shared/testing/player';
import { passLevel } from '../../src-shared/testing/pupil';
import { courseStanding, historyPage } from './records';
import { Computer, wonGame } from './testing/computer';

const computers = [];
async function newComputer() {
  computers.push(await new Computer().start());
  return computers.at(-1);
}
afterEach(() => Promise.all(computers.splice(0).map((computer) => computer.remove())));

function pass({ profile }, id, level, ...wrongGuesses) {
  const player = new Player({ ...dealt({ mode: 'course', level }), id });
  return profile.saveGame(passLevel(player.enter(...wrongGuesses)).saved);
}

test('a restore merges the stars of two computers, level by level', async () => {
  const [home, away] = [await newComputer(), await newComputer()];
  await pass(home, 'a', '1-4');
  await pass(home, 'b', '1-5', '111');
  await pass(away, 'c', '1-4', '111', '222');
  await pass(away, 'd', '1-5');
  await pass(away, 'e', '1-2');
  await home.transfers.restore(await away.backUp());
  await home.restart();
  expect(await courseStanding(home.profile.history)).toMatchObject({
    '1-2': { stars: 3 },
    '1-4': { stars: 3 },
    '1-5': { stars: 3 },
  });
});

test('the history is filtered before it is cut into pages', async () => {
  const computer = await newComputer();
  await pass(computer, 'level', '1-4');
  for (let game = 0; game < 12; game++) await computer.profile.saveGame(wonGame(`g${game}`));
  const entries = await computer.profile.finishedGames();
  expect(historyPage(entries, 0, { mode: 'course' })).toMatchObject({
    total: 1,
    records: [{ game: { id: 'level' } }],
  });
  expect(historyPage(entries, 1, { mode: 'classic' }).records).toHaveLength(5);
  expect(historyPage(entries, 0, { won: false }).total).toBe(0);
});

test('gradings last over a restart, and a damaged file of them is begun afresh in silence', async () => {
  const kept = ['key', { skill: 87, isExact: true, misses: [], weakQuestions: 1 }];
  const computer = await newComputer();
  await computer.profile.gradings.keep(kept);
  await computer.restart();
  expect(await computer.profile.gradings.all()).toEqual([kept]);
  await computer.restart((folder) => folder.write('grades.json', '{"version":1,"gra'));
  expect(await computer.profile.gradings.all()).toEqual([]);
  expect(computer.profile.state).toEqual({ notices: [], problem: null });
});
