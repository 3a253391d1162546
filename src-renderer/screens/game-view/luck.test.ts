import { expect, test } from 'vitest';
import { codeFromText } from '../../../src-shared/engine/code';
import { CLASSIC_RULES } from '../../../src-shared/engine/rules';
import { scoredRow } from '../../../src-shared/engine/score';
import { answer } from '../../../src-shared/solver/questions';
import { luckInWords } from './result-view';

test.each([
  [0.34, 'even'],
  [0.35, 'good'],
  [-0.5, 'bad'],
  [1, 'very good'],
])('luck of %f guesses is %s', (gainedByLuck, words) => {
  expect(luckInWords({ gainedByLuck })).toBe(words);
});

test('the same perfect play is called lucky against one secret, and not against another', () => {
  const words = ['1123', '3632'].map((secret) => {
    const evidence = { rules: CLASSIC_RULES, rows: [] };
    while (evidence.rows.at(-1)?.exact !== 4)
      evidence.rows.push(scoredRow(codeFromText(secret), answer('bestGuess', evidence).guess));
    return luckInWords(answer('review', evidence));
  });
  expect(new Set(words).size).toBe(2);
});
