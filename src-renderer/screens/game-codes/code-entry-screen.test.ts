import { expect, test, vi } from 'vitest';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { gameInHand } from '../context';
import { codeEntryScreen } from './code-entry-screen';

test('a mistyped code is refused and kept, and one played before is practice', async () => {
  const context = testContext({ replies: { hasPlayed: () => true } });
  const entry = visit(context, codeEntryScreen);
  const type = (characters) => {
    for (const character of characters) entry.top().takeText({ kind: 'character', character });
  };
  type('2g9 8df');
  entry.choose('Play');
  expect(entry.words()).toMatch(/Code: 2G9-8DF_\nA character is wrong/);

  entry.choose('Rub out');
  type('e');
  entry.send({ kind: 'fire' });
  await vi.waitFor(() =>
    expect(gameInHand(context)).toMatchObject({
      practice: true,
      codemaker: { secret: [6, 1, 2, 6] },
    }),
  );
});
