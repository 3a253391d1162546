import { describe, expect, test } from 'vitest';
import { codeToText } from '../engine/code';
import { seededRandom } from '../engine/random';
import { range } from '../numbers';
import { refusalWords } from '../refusals';
import { SAFE_IDS, TOOL_IDS } from '../run-ids';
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

  test('every safe has a par, and no tool is offered twice', () => {
    for (const safes of routes.map(({ stops }) => stops.flat())) {
      expect(safes.every(({ par }) => par >= 3 && par <= 8)).toBe(true);
      const tools = safes.flatMap(({ prize }) => prize.tool ?? []);
      expect(new Set(tools).size).toBe(tools.length);
    }
  });

  test('every safe and every tool turns up, and only the first grade has doors without a lock', () => {
    const safes = routes.flatMap(({ stops }) => stops.slice(1).flat());
    expect(new Set(safes.map(({ id }) => id)).size).toBeGreaterThanOrEqual(
      SAFE_IDS.length - grade + 1,
    );
    expect(new Set(safes.flatMap(({ prize }) => prize.tool ?? [])).size).toBe(TOOL_IDS.length);
    expect(safes.some(({ rules }) => rules.locks.length === 0)).toBe(grade === 1);
  });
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
          20,
          "shop-till 3x6 par 4 464/74 drill",
          "cash-box 3x5 late par 5 251/63 wax | piggy-bank 3x4 exact par 5 243/27 magnet | jewel-case 4x4 fibber par 5 1314/123 4",
          "clerk 4x7 hilo strict par 6 5277/97 9",
          "shop-till 3x6 fibber par 5 133/242 gloves | cash-box 3x5 exact par 6 353/121 skeleton-key | jewel-case 4x4 exact par 6 3133/174 3",
          "strongroom 4x7 strict par 5 5264/248 oil-can | wall-safe 4x5 fibber par 5 2452/134 3 | shop-till 3x6 devious par 5 644/70 rope",
          "banker 4x6 hilo devious par 6 2146/186 9",
          "night-safe 4x6 fibber par 6 1342/203 stopwatch | strongroom 4x7 stiff par 6 7655/139 torch | bank-vault 5x5 fibber par 6 35551/127 2",
          "wall-safe 4x5 exact par 7 5121/90 2 | night-safe 4x6 late par 6 2164/67 flask | strongroom 4x7 fibber par 6 3556/237 dynamite",
          "duchess 4x6 fibber late par 7 3244/66 0",
        ]
      `);
  });

  test('does so at every grade', () => {
    const hashOf = (routes) => seededRandom(JSON.stringify(routes))();
    expect(RUN_GRADES.map(routesOf).map(hashOf)).toMatchInlineSnapshot(`
      [
        3834395746,
        2227833175,
        3676338330,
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
