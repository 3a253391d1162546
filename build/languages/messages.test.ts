import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LANGUAGE_IDS, loadCatalogue } from '../../src-shared/languages';
import english from '../../src-shared/languages/en';
import { TEST_CODE } from '../imports/rules';
import { argumentsOf, messagesIn, unusedMessages } from './messages';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => join(folder, file).replaceAll('\\', '/'))
    .filter((file) => /\.(ts|vue)$/.test(file) && !file.match(TEST_CODE));
const textOf = (files) => files.map((file) => readFileSync(file, 'utf8')).join('\n');

test('a message that nothing names is found', () => {
  const catalogue = {
    a: { used: '', spare: '' },
    byId: { one: { name: '', old: '' }, gone: { name: '' } },
  };
  const source = "f(say.a\n  .used); const id = 'one'; g(say.byId[id].name); // old, gone";
  expect(unusedMessages(catalogue, source)).toEqual(['a.spare', 'byId.one.old', 'byId.gone.name']);
});

test('every message is used', () => {
  const files = ['src-shared', 'src-main', 'src-renderer', 'build/package'].flatMap(filesIn);
  const source = textOf(files.filter((file) => !/^src-shared\/languages\/.+\//.test(file)));
  // The ids of keys and buttons come from the devices.
  const unused = unusedMessages(english, source).filter(
    (path) => !/^keys\.(byId|buttons)\./.test(path),
  );
  expect(unused).toEqual([]);
});

test("a message's arguments are found, even if it cannot do without their values", () => {
  expect(argumentsOf(({ rows, count }) => `${rows.length} ${count}`)).toEqual(['rows', 'count']);
  expect(argumentsOf('Plain')).toEqual([]);
});

describe.each(LANGUAGE_IDS.filter((id) => id !== 'en'))('%s', (language) => {
  test('has the messages that English has, and no others', async () => {
    const shapeOf = (catalogue) =>
      messagesIn(catalogue).map(
        ([path, value]) => `${path} ${value === '' ? 'empty' : typeof value}`,
      );
    expect(shapeOf(await loadCatalogue(language)).sort()).toEqual(shapeOf(english).sort());
  });

  test('drops no argument', async () => {
    const translated = new Map(messagesIn(await loadCatalogue(language)));
    const dropped = messagesIn(english).flatMap(([path, message]) => {
      const taken = argumentsOf(translated.get(path));
      if (path.startsWith('format.') || taken.includes('...')) return [];
      return argumentsOf(message)
        .filter((name) => name !== '...' && !taken.includes(name))
        .map((name) => `${path}: ${name}`);
    });
    expect(dropped).toEqual([]);
  });
});
