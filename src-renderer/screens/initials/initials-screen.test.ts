import { afterEach, expect, test } from 'vitest';
import { loadCatalogue } from '../../../src-shared/languages';
import { speakFrom } from '../../model/say';
import { testContext } from '../../testing/context';
import { initialsScreen } from './initials-screen';

afterEach(async () => speakFrom(await loadCatalogue('en')));

function signing(initials, pasted = '') {
  const context = testContext({ replies: { paste: () => pasted } });
  const screen = initialsScreen(context, {
    head: () => ({ title: '', blocks: [] }),
    initials: () => initials,
    onDone() {},
  });
  const shown = () =>
    screen
      .view()
      .items.slice(0, 3)
      .map(({ value }) => value)
      .join('');
  return { context, screen, shown };
}

test.each([
  ['en', 'OLL'],
  ['es', 'ÑLL'],
  ['pl', 'ŃŁL'],
])('a stick steps through the alphabet of the language: %s', async (language, expected) => {
  speakFrom(await loadCatalogue(language));
  const { screen, shown } = signing(language === 'pl' ? 'NLL' : 'NKL');
  for (const direction of ['up', 'right', 'up']) screen.handle({ kind: 'move', direction });
  expect(shown()).toBe(expected);
});

test.each([
  ['łżñ', 'ŁŻÑ'],
  ['łżñ'.normalize('NFD'), 'ŁŻÑ'],
  [' Á B\n', 'ÁBZ'],
  ['Żaneta', 'ŻAN'],
  ['語', 'XYZ'],
  ['', 'XYZ'],
])('%j is pasted as %s', async (pasted, expected) => {
  const { screen, shown } = signing('XYZ', pasted);
  screen.handle({ kind: 'move', direction: 'right' });
  screen.takeText({ kind: 'paste' });
  await new Promise((resolve) => setTimeout(resolve));
  expect(shown()).toBe(expected);
});

test('accented initials are spoken', () => {
  const { context, screen } = signing('AAA');
  for (const character of 'łżñ') screen.takeText({ kind: 'character', character });
  expect(context.feedback.announce).toHaveBeenCalledWith('Ł Ż Ñ');
});
