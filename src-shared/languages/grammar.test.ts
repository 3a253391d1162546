import { expect, test } from 'vitest';
import { firstLanguageOf, loadCatalogue } from '.';

test.each([
  ['en', '0 guesses, 1 guess, 2 guesses, 5 guesses, 12 guesses, 22 guesses, 1,000,000 guesses'],
  [
    'es',
    '0 intentos, 1 intento, 2 intentos, 5 intentos, 12 intentos, 22 intentos, 1.000.000 intentos',
  ],
  ['pl', '0 prób, 1 próba, 2 próby, 5 prób, 12 prób, 22 próby, 1\u00a0000\u00a0000 prób'],
])('%s counts in its own way', async (language, counted) => {
  const { common } = await loadCatalogue(language);
  expect([0, 1, 2, 5, 12, 22, 1e6].map((count) => common.guesses({ count })).join(', ')).toBe(
    counted,
  );
});

test.each([
  ['en', '4.50; 1, 2 and 3; 1 or 2; 31 December'],
  ['es', '4,50; 1, 2 y 3; 1 o 2; 31 de diciembre'],
  ['pl', '4,50; 1, 2 i 3; 1 lub 2; 31 grudnia'],
])('%s writes numbers, lists and dates in its own way', async (language, written) => {
  const { format } = await loadCatalogue(language);
  const day = format.date(Date.UTC(2026, 11, 31), {
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });
  const lists = [format.listed(['1', '2', '3']), format.listed(['1', '2'], 'or')];
  expect([format.number(4.5, 2), ...lists, day].join('; ')).toBe(written);
});

test.each([
  [['es-MX'], 'es'],
  [['pl_PL.UTF-8'], 'pl'],
  [[' ES '], 'es'],
  [['ca-ES', 'es-ES', 'en'], 'es'],
  [['en-US', 'pl'], 'en'],
  [['system', 'pl'], 'pl'],
  [['fr', 'est', 'C'], 'en'],
  [[], 'en'],
])('of %j the game speaks %s', (tags, language) => {
  expect(firstLanguageOf(tags)).toBe(language);
});
