import { expect, test, vi } from 'vitest';
import { textEditOfKey } from '../../input/keys';
import { ZERO_KEY_SYMBOL } from '../../model/intent';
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

test('every way of erasing takes one character, and the page stays', () => {
  const page = visit(testContext(), codeEntryScreen);
  for (const character of '2G98') page.top().takeText({ kind: 'character', character });
  page.top().takeText(textEditOfKey({ code: 'Delete', key: 'Delete' }));
  page.send({ kind: 'erase' }, { kind: 'symbol', symbol: ZERO_KEY_SYMBOL });
  expect(page.words()).toContain('Code: 2_');
});
