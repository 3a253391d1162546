import { describe, expect, test } from 'vitest';
import { LEVELS, TAPES } from '../../../src-shared/course/levels';
import { LANGUAGE_IDS, loadCatalogue } from '../../../src-shared/languages';
import english from '../../../src-shared/languages/en';

const keysOf = (parts) => parts.map(({ key }) => key);
const symbolsIn = (words) => new Set(words.match(/\{\d+\}/g));

const teachingIn = ({ tapes }) =>
  Object.values(tapes).flatMap(({ example, leads = {}, levels }) => [
    ...Object.values(example),
    ...Object.values(leads),
    ...Object.values(levels).map(({ tip = '' }) => tip),
  ]);

describe.each(LANGUAGE_IDS)('in %s', (language) => {
  test('each step, level and lead has its words, in order, and no words are left over', async () => {
    const { tapes } = await loadCatalogue(language);
    for (const { id, example, levels } of TAPES) {
      expect(Object.keys(tapes[id].example)).toEqual(keysOf(example.steps));
      expect(Object.keys(tapes[id].levels)).toEqual(keysOf(levels));
    }
    expect(new Set(Object.keys(tapes.marks.leads))).toEqual(
      new Set(LEVELS.flatMap(({ leads = [] }) => leads)),
    );
  });

  test('no two levels have one name', async () => {
    const { tapes } = await loadCatalogue(language);
    const names = LEVELS.map(({ tape, key }) => tapes[tape.id].levels[key].name);
    expect(new Set(names).size).toBe(LEVELS.length);
  });

  test('each step, lead and tip speaks of the same symbols as the English', async () => {
    expect(teachingIn(await loadCatalogue(language)).map(symbolsIn)).toEqual(
      teachingIn(english).map(symbolsIn),
    );
  });
});
