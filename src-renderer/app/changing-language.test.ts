import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LANGUAGE_IDS, LANGUAGES, loadCatalogue } from '../../src-shared/languages';
import { shownName, storedInitials } from '../model/player-names';
import { speakFrom } from '../model/say';
import { Sitting } from '../testing/sitting';
import { fromHome } from '../testing/tour/stop';

beforeEach(async () => {
  await Promise.all(LANGUAGE_IDS.map(loadCatalogue));
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

const itemOf = ({ view }) => view.items.find(({ id }) => id === 'language');

async function inSettings(sitting) {
  await fromHome(sitting, 'settings');
  await sitting.send({ kind: 'select', index: sitting.view.items.indexOf(itemOf(sitting)) });
  return sitting;
}

async function step(sitting) {
  await sitting.send({ kind: 'choose', index: sitting.view.selected });
  await vi.dynamicImportSettled();
  const { label, value } = itemOf(sitting);
  return [label, value, sitting.disk.preferences.language];
}

test('Settings offers each language under its own name, and the game is left as it was', async () => {
  const sitting = await new Sitting().launch({ seed: 'hello' });
  await sitting.guess('1122');
  await sitting.type('34');
  const { game } = sitting.saved;
  await inSettings(sitting);
  expect(itemOf(sitting).value).toBe('Automatic');
  for (const id of LANGUAGE_IDS) {
    const { label } = (await loadCatalogue(id)).choices.language;
    expect(await step(sitting)).toEqual([label, LANGUAGES[id].name, id]);
  }
  expect(await step(sitting)).toEqual(['Language', 'Automatic', 'system']);
  expect([sitting.saved.game, sitting.draft]).toEqual([game, '34..']);
});

test("a launch's own language is shown in Settings, and is not saved", async () => {
  const sitting = await new Sitting().launch();
  await sitting.ask({ language: 'es' });
  await vi.dynamicImportSettled();
  await inSettings(sitting);
  expect(itemOf(sitting)).toMatchObject({ label: 'Idioma', value: 'Español' });
  expect(sitting.disk.preferences.language).toBeUndefined();
});

test('settings that come from a backup or a late file bring their language', async () => {
  const sitting = await inSettings(await new Sitting().launch());
  const { preferences } = sitting.app.stores;
  preferences.adopt({ ...preferences.current, language: 'pl' });
  await sitting.pause();
  await vi.dynamicImportSettled();
  expect(itemOf(sitting).label).toBe('Język');
});

test("a launch's own language outlasts settings that are read late", async () => {
  const sitting = await new Sitting().launch({ language: 'es' });
  const { preferences } = sitting.app.stores;
  preferences.adopt({ ...preferences.current, language: 'pl' });
  await sitting.pause();
  await vi.dynamicImportSettled();
  expect(itemOf(await inSettings(sitting)).label).toBe('Idioma');
});

test.each(LANGUAGE_IDS)('initials are stored as they are typed, in %s', async (language) => {
  speakFrom(await loadCatalogue(language));
  const typed = ['JU1', 'GR2', 'PL1'];
  expect(typed.map((entered) => storedInitials(entered, 'ABC'))).toEqual(typed);
  expect(storedInitials(shownName('PL2'), 'PL2')).toBe('PL2');
});
