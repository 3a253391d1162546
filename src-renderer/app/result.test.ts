import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { codeToText } from '../../src-shared/engine/code';
import { Sitting } from '../testing/sitting';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function resultsOf(...games) {
  const player = await new Sitting().launch();
  const results = [];
  for (const misses of games) {
    const secret = codeToText(player.board.codemaker.secret);
    const miss = secret === '1111' ? '2222' : '1111';
    await player.guess(...Array(misses).fill(miss), ...(misses < 10 ? [secret] : []));
    results.push(player.view.result);
    await player.send('again');
  }
  return results;
}

test('a result gives guesses, time and streak, and names a record only when it is broken', async () => {
  const results = await resultsOf(2, 3, 10, 1, 2, 4);
  expect(results[1].facts).toEqual([
    ['Guesses', '4'],
    ['Time', '0:15'],
    ['Win streak', '2'],
    ['Skill', '41'],
    ['Luck', 'very good'],
  ]);
  expect(results.map(({ records }) => records.join(' '))).toEqual([
    '',
    'Longest streak yet!',
    '',
    'Fewest guesses yet! Best time yet!',
    '',
    'Longest streak yet!',
  ]);
});

test('How to play acts out a whole game on the board, and touches no game of the player', async () => {
  const player = await new Sitting().launch();
  const { saved } = player;
  await player.menu('How to play');
  expect(player.view.example.entry.slots.map(({ kind }) => kind)).toEqual([
    'symbol',
    'symbol',
    'symbol',
    'empty',
  ]);
  await player.choose('Next', 'Next', 'Next', 'Next');
  await player.pause();
  expect(player.view.example.rows.map(({ exact, near }) => `${exact},${near}`)).toEqual([
    '0,0',
    '1,0',
    '0,1',
    '1,2',
    '4,0',
  ]);
  expect([player.saved, player.recorded]).toEqual([saved, []]);
});
