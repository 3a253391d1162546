import { expect, test } from 'vitest';
import { dealt } from '../../../src-shared/testing/games';
import { Player } from '../../../src-shared/testing/player';
import { shareText } from './daily-words';

test('a daily is shared without its symbols', () => {
  const { game } = new Player(dealt({ mode: 'daily', day: 359 })).enter('3122', '1333');
  expect(shareText(game)).toBe('Codebreaker Cabinet daily 359 2/10\n○○··\n●●●●');
});
