import { describe, expect, test, vi } from 'vitest';
import { codeAt } from '../../../src-shared/engine/code';
import { makeGameCode } from '../../../src-shared/engine/game-code';
import { CLASSIC_RULES, VARIANT_RULES } from '../../../src-shared/engine/rules';
import { finishedRun } from '../../../src-shared/testing/contestant';
import { range } from '../../../src-shared/numbers';
import { textEditOfKey } from '../../input/keys';
import { ZERO_KEY_SYMBOL } from '../../model/intent';
import { testContext } from '../../testing/context';
import { visit } from '../../testing/visit';
import { routeText } from '../run/route-screen';
import { gameInPlay } from '../context';
import { codeName, spacedCode } from '../words';
import { gameCodesScreen, entryScreen } from './code-entry-screen';

test('a mistyped code is refused and kept, and one played before is practice', async () => {
  const context = testContext({ replies: { hasPlayed: () => true } });
  const entry = visit(context, gameCodesScreen);
  const type = (characters) => {
    for (const character of characters) entry.top().takeText({ kind: 'character', character });
  };
  type('2g9 8df');
  entry.choose('Play');
  expect(entry.words()).toMatch(/Game code: 2G9-8DF_\nA character is wrong/);

  entry.choose('Erase');
  type('e');
  entry.send({ kind: 'fire' });
  await vi.waitFor(() =>
    expect(gameInPlay(context)).toMatchObject({
      practice: true,
      board: { codemaker: { secret: [6, 1, 2, 6] } },
    }),
  );
});

test('every way of erasing takes one character, and the page stays', () => {
  const page = visit(testContext(), gameCodesScreen);
  for (const character of '2G98') page.top().takeText({ kind: 'character', character });
  page.top().takeText(textEditOfKey({ code: 'Delete', key: 'Delete' }));
  page.send({ kind: 'erase' }, { kind: 'symbol', symbol: ZERO_KEY_SYMBOL });
  expect(page.words()).toContain('Game code: 2_');
});

function codeAfter(keys) {
  const page = visit(testContext(), gameCodesScreen);
  for (const key of keys) page.top().takeText(textEditOfKey(key));
  return /Game code: (.*)_/.exec(page.words())[1];
}

test.each([
  ['US', 'Digit3:#:shift Digit2:2 KeyG:g Digit9:9 Minus:- Digit8:8 KeyD:d KeyE:e Period:.'],
  ['AZERTY', 'Digit3:#:shift Digit2:é KeyG:g Digit9:ç Digit8:_ KeyD:d KeyE:e'],
  ['BÉPO', 'Digit2:« KeyG:g Digit9:/ Digit8:- Digit8:- KeyD:d KeyE:e'],
  ['Russian', 'Digit3:№:shift Digit2:2 KeyG:п Digit9:9 Digit8:8 KeyD:в KeyE:у'],
  ['keypad', 'Numpad2:2 KeyG:G Numpad9:9 NumpadSubtract:- Numpad8:8 KeyD:D KeyE:E'],
])('a code can be typed on a %s keyboard', (_, presses) => {
  const keys = presses.split(' ').map((press) => {
    const [code, key, shift] = press.split(':');
    return { code, key, shiftKey: Boolean(shift) };
  });
  expect(codeAfter(keys)).toBe('2G9-8DE');
});

test("AZERTY's 6 key is a dash or a 6, whichever was meant", () => {
  const azerty = (text) =>
    Array.from(text, (key) =>
      '6-'.includes(key) ? { code: 'Digit6', key: '-' } : { code: '', key },
    );
  const codes = [CLASSIC_RULES, VARIANT_RULES.super].flatMap((rules) =>
    range(100).map((index) =>
      spacedCode(makeGameCode({ rules, secret: codeAt(rules, index), salt: 0 })),
    ),
  );
  expect(codes.filter((code) => /6-|-6/.test(code)).length).toBeGreaterThan(5);
  expect(codes.map((code) => codeAfter(azerty(code)))).toEqual(codes);
  expect(codes.map((code) => codeAfter(azerty(code.replaceAll('-', ''))))).toEqual(codes);
});

test('each press of that key shows, and is erased alone', () => {
  const [a, six] = [
    { code: 'KeyQ', key: 'a' },
    { code: 'Digit6', key: '-' },
  ];
  expect(codeAfter([a, a, a, six, a, { code: 'Backspace', key: 'Backspace' }])).toBe('AAA-6');
  expect(codeAfter(Array(40).fill(six))).toMatch(/^666-666-666-6{4,10}$/);
});

test('a screen reader hears the code as it grows', () => {
  const context = testContext();
  const page = visit(context, gameCodesScreen);
  for (const character of '2g') page.top().takeText({ kind: 'character', character });
  expect(context.feedback.announce).toHaveBeenLastCalledWith('Game code: 2 G');
});

test('a character is dialled with four directions and fire', () => {
  const page = visit(testContext(), gameCodesScreen);
  for (const character of '2G98D') page.top().takeText({ kind: 'character', character });
  const right = { kind: 'move', direction: 'right' };
  page.send({ kind: 'move', direction: 'down' }, ...Array(14).fill(right), { kind: 'fire' });
  expect(page.words()).toContain('2G9-8DE_');
});

async function afterPasting(text, kind) {
  const context = testContext({ replies: { paste: () => text, hasPlayed: () => false } });
  const page = visit(context, () =>
    entryScreen(context, kind, () => ({ title: 'Code', more: [] })),
  );
  page.choose('Paste');
  await vi.waitFor(() =>
    expect(context.feedback.announce).toHaveBeenCalledWith(
      expect.stringMatching(/^(Game code:|Seed:|A )/),
    ),
  );
  return { page, context };
}

const [SEED, GAME_CODE] = ['194-HEK-4F5', '2G9-8DE'];

describe.each(['game-code', 'seed'])('on the page for a %s', (kind) => {
  test.each([
    ['Seed: 194-HEK-4F5', SEED],
    ['Seed: 194-HEK-4F5_', SEED],
    ['Copy seed 194 hek 4f5\n', SEED],
    ['--mode=run --game=194-HEK-4F5', SEED],
    ['[194HEK4F5]', SEED],
    ['194:HEK:4F5', SEED],
    ['Seed: 194-HEK-4F5 (score 12010)', SEED],
    [routeText(finishedRun(9).game), SEED],
    ['My top-ten run 194-HEK-4F5', SEED],
    ['Seed 194-HEK-4F5\nScore: 12010', SEED],
    ['This game: 2G9-8DE', GAME_CODE],
    ['Game code：2G9-8DE', GAME_CODE],
    ['Code set. Hand over, or send the game code 2G9-8DE.', GAME_CODE],
    ['my game code is "2G9-8DE"!', GAME_CODE],
  ])('%j is pasted, and plays the game that it names', async (text, code) => {
    const { page, context } = await afterPasting(text, kind);
    const before = gameInPlay(context).id;
    page.send({ kind: 'fire' });
    await vi.waitFor(() => expect(gameInPlay(context).id).not.toBe(before));
    const game = gameInPlay(context);
    expect(game.mode === 'run' ? spacedCode(game.seed) : codeName(game)).toBe(code);
  });
});

test.each([
  ['Seed: 194-HEK-4F', 'has 9 characters, not 8'],
  ['Seed: 194-HEK-4FX', 'A character is wrong'],
  ['194-HEK-4F5 194-HEK-4F5', 'has 9 characters, not 18'],
  ['Seed: 94H-EK4-HQ', 'from the old Run'],
  ['try 94H-EK4-HQ tonight', 'from the old Run'],
])('%j is refused as it is pasted, for what is wrong with it', async (text, reason) => {
  const { page } = await afterPasting(text, 'seed');
  expect(page.words()).toContain(reason);
});
