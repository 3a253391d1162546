import { describe, expect, test } from 'vitest';
import { codeToText } from '../engine/code';
import { seededRandom } from '../engine/random';
import { range } from '../numbers';
import { SAFE_IDS, TOOL_IDS } from '../run-ids';
import { refusalWords } from '../testing/english';
import { FLOORS } from './building';
import { dealRoute } from './route';
import { doorText, isBoss } from './safe';
import { gradeOfSeed, parseRunSeed, RUN_GRADES, runSeedOf } from './seed';

const routesOf = (grade) => range(200).map((index) => dealRoute(runSeedOf(`seed ${index}`, grade)));

describe.each(RUN_GRADES)('at grade %i', (grade) => {
  const routes = routesOf(grade);

  test('a route is three floors of two safes and a boss, and starts with a plain safe', () => {
    for (const { stops } of routes) {
      const steps = stops.map((doors) => `${doors[0].floor}${doors.some(isBoss) ? 'B' : ''}`);
      expect(steps.join(' ')).toBe('1 1 1B 2 2 2B 3 3 3B');
      expect(stops[0].map(({ rules }) => rules.locks)).toEqual([[]]);
      for (const doors of stops.slice(1))
        expect(doors.some(isBoss) ? [1] : [2, 3]).toContain(
          new Set(doors.map(({ id }) => id)).size,
        );
    }
  });

  test('no two doors of a choice have the same lock', () => {
    for (const doors of routes.flatMap(({ stops }) => stops))
      expect(new Set(doors.map(({ rules }) => rules.locks.join())).size).toBe(doors.length);
  });

  test('every safe has a par, and no tool is offered twice', () => {
    for (const safes of routes.map(({ stops }) => stops.flat())) {
      expect(safes.every(({ par }) => par >= 3 && par <= 8)).toBe(true);
      const tools = safes.flatMap(({ prize }) => prize.tool ?? []);
      expect(new Set(tools).size).toBe(tools.length);
    }
  });

  test('every safe and every tool turns up, and the last grade has only two doors', () => {
    const safes = routes.flatMap(({ stops }) => stops.slice(1).flat());
    expect(new Set(safes.map(({ id }) => id)).size).toBe(SAFE_IDS.length);
    expect(new Set(safes.flatMap(({ prize }) => prize.tool ?? [])).size).toBe(TOOL_IDS.length);
    expect(routes.some(({ stops }) => stops[1].length === 3)).toBe(grade < 3);
  });
});

test('whichever three doors a first choice takes, a second still has two that are unlike', () => {
  for (const { doors } of FLOORS)
    for (const [safe, lock] of doors)
      expect(
        doors.filter((other) => other[0] !== safe && other[1] !== lock).length,
      ).toBeGreaterThan(3);
});

describe('a seed', () => {
  const doorWords = ({ id, rules, par, code, salt, prize }) =>
    `${id} ${doorText(rules)} par ${par} ${codeToText(code)}/${salt} ${prize.tool ?? prize.guesses}`;

  test('gives the same route for ever', () => {
    const seed = runSeedOf('hello');
    const { pool, stops } = dealRoute(seed);
    expect([seed, pool, ...stops.map((doors) => doors.map(doorWords).join(' | '))])
      .toMatchInlineSnapshot(`
        [
          "194HEK4F5",
          21,
          "shop-till 3x6 par 4 464/74 drill",
          "cash-box 3x5 late par 5 251/63 wax | piggy-bank 3x4 exact par 5 243/27 magnet | jewel-case 4x4 fibber par 5 1314/123 2",
          "clerk 4x7 hilo strict par 6 5277/97 9",
          "shop-till 3x6 fibber par 5 133/242 gloves | cash-box 3x5 exact par 6 353/121 skeleton-key | strongroom 4x7 strict par 5 4772/174 2",
          "jewel-case 4x4 exact par 6 1441/248 oil-can | wall-safe 4x5 fibber par 5 2452/134 3 | shop-till 3x6 devious par 5 644/70 rope",
          "banker 4x6 hilo devious par 6 2146/186 9",
          "night-safe 4x6 late par 6 2334/143 3 | bank-vault 5x5 fibber par 6 21132/123 torch | strongroom 4x7 hilo par 6 6371/242 stopwatch",
          "strongroom 4x7 fibber par 6 4252/231 dynamite | bank-vault 5x5 stiff par 6 42141/166 flask | wall-safe 4x5 exact par 7 4241/112 2",
          "judge 4x8 fibber strict par 7 5613/174 0",
        ]
      `);
  });

  test('does so at every grade', () => {
    const hashOf = (routes) => seededRandom(JSON.stringify(routes))();
    expect(RUN_GRADES.map(routesOf).map(hashOf)).toMatchInlineSnapshot(`
      [
        1751033453,
        4144372102,
        1530794935,
      ]
    `);
  });

  test('holds its grade, whatever grade is asked for', () => {
    const seeds = RUN_GRADES.map((grade) => runSeedOf('hello', grade));
    expect(seeds.map((seed) => gradeOfSeed(runSeedOf(seed, 2)))).toEqual([1, 2, 3]);
  });

  test('is the same however it is typed', () => {
    expect(runSeedOf(' l94-hek 4f5\n')).toBe('194HEK4F5');
  });

  test.each([
    ['194-EHK-4QQ', 'A character is wrong, or two are swapped.'],
    ['2G9-8DE', "A run's seed has 9 characters, not 6."],
    ['94H-EK4-HQ', 'That seed is from the old Run of ten safes, which is gone.'],
  ])('%s is refused', (text, reason) => {
    expect(refusalWords(parseRunSeed(text).reason)).toBe(reason);
  });
});
