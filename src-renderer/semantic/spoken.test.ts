import { expect, test } from 'vitest';
import { loadCatalogue } from '../../src-shared/languages';
import { EXACT, NEAR, symbolText } from '../../src-shared/signs';
import { machineById } from '../machines';
import { marksInWords } from '../model/row-words';
import { speakFrom } from '../model/say';
import { asProse, spoken } from './spoken';

test('lines are read as sentences, with no punctuation doubled', () => {
  expect(asProse(['Nothing shows.', 'Keep count:', 'twice for 2...', 'Esc: home'])).toBe(
    'Nothing shows. Keep count: twice for 2... Esc: home.',
  );
});

test('several of a symbol are spoken as a plural that can be said', () => {
  const names = () => ['1 dollar', '2 hash'];
  expect(spoken(`two ${symbolText(1)}s and two ${symbolText(2)}s`, names)).toBe(
    'two 1 dollars and two 2 hash signs',
  );
});

test.each([
  ['en', '6 at, 0 slash; exact mark; 2 of 3 stars; 5 of 18 stars', '1 exact, 5 near'],
  [
    'es',
    '6 arroba, 0 barra; marca exacta; 2 de 3 estrellas; 5 de 18 estrellas',
    '1 exacta, 5 cercanas',
  ],
  ['pl', '6 małpa, 0 ukośnik; celne; 2 z 3 gwiazdek; 5 z 18 gwiazdek', '1 celne, 5 bliskich'],
])('symbols, marks and stars are named in %s', async (language, signs, marks) => {
  speakFrom(await loadCatalogue(language));
  const text = `${symbolText(6)}${symbolText(10)}; ${EXACT}; ★★☆; ★ 5/18`;
  expect(spoken(text, machineById('atari').symbolNames)).toBe(signs);
  expect(marksInWords({ exact: 1, near: 5 })).toBe(marks);
});

test.each([
  ['en', `one ${EXACT}, two ${NEAR}s`, 'one exact mark, two near marks'],
  ['es', `una ${EXACT}, dos ${NEAR}`, 'una marca exacta, dos marcas cercanas'],
  [
    'pl',
    `dwa ${EXACT}, pięć ${EXACT}, żadnego ${NEAR}`,
    'dwa celne, pięć celnych, żadnego bliskiego',
  ],
])('a mark agrees with the word before it in %s', async (language, text, heard) => {
  speakFrom(await loadCatalogue(language));
  expect(spoken(text, () => [])).toBe(heard);
});
