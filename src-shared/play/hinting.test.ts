import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evidenceOf } from '../engine/board';
import { codeToText } from '../engine/code';
import { inPlainWords } from '../reasoning/explain';
import { holds, noFacts, withFacts } from '../reasoning/facts';
import { trueFacts } from '../reasoning/truth';
import { answer } from '../solver/questions';
import { anyPosition, SEEDED } from '../testing/arbitraries';
import { dealt, gameOf, throughStorage } from '../testing/games';
import { Player } from '../testing/player';
import { notedFacts } from './noted-facts';

/** Presses for a hint so many times before the solver answers, if it has to. Gives the hint then showing. */
function press(player, times = 1) {
  for (let left = times; left > 0; left--) player.act({ kind: 'ask-hint' });
  return player.answerQuestions().active.hint;
}

const struck = (player) => player.saved.notes.map(codeToText).join(' ');
const afterNoMarks = () => new Player(gameOf('1123', ['4456']));

test('each press goes one step further, and only the third touches the notes', () => {
  const player = afterNoMarks();
  const stages = [1, 2, 3].map(() => [press(player).stage, struck(player).trim()]);
  expect(stages).toEqual([
    ['look', ''],
    ['reason', ''],
    ['noted', '456 456 456 456'],
  ]);
  expect([player.active.hint.hint.rows, player.game.assisted]).toEqual([[0], true]);
});

test('presses made while the coach thinks all count', () => {
  expect([2, 3].map((times) => press(afterNoMarks(), times).stage)).toEqual(['reason', 'noted']);
});

test('what the player has noted is not told again', () => {
  const player = afterNoMarks();
  player.act({ kind: 'toggle-note', symbol: 4 });
  expect(inPlainWords(press(player).hint.words)).toMatch(/So the code has no 5 or 6\.$/);
});

test('a note that the rows do not prove comes first, even one that is true of the secret', () => {
  const player = new Player(gameOf('1122', ['4456']));
  player.act({ kind: 'toggle-note', symbol: 3 });
  expect(inPlainWords(press(player).hint.words)).toBe(
    'Your notes strike 3 from every slot, but the rows do not prove that. The code could still be 3111.',
  );
  press(player, 2);
  expect(struck(player).trim()).toBe('');
  expect(press(player).hint.name).toBe('No marks');
});

test('with nothing to deduce it offers a guess, says what that would find, and puts it in the row unplayed', () => {
  const player = new Player(gameOf('6126'));
  expect(inPlainWords(press(player).hint.words)).toBe(
    'There is nothing to deduce yet. Try 1123. It tries out 1, 2 and 3, and will leave at most 276 of the 1,296 codes that fit.',
  );
  expect(press(player)).toBeNull();
  expect([player.saved.draft.slots, player.board.moves]).toEqual([[1, 1, 2, 3], []]);
});

test('typing puts a hint away, and an answer that comes too late is dropped', () => {
  const player = afterNoMarks();
  const { hint } = press(player);
  player.type('1').act({ kind: 'ask-hint' });
  player.type('2').act({ kind: 'show-hint', hint });
  expect(player.active.hint).toBeNull();
});

test('the daily gets no hint and no notes, and stays unassisted', () => {
  const player = new Player(dealt({ mode: 'daily' })).enter('1122');
  const { rules, rows } = evidenceOf(player.board);
  expect(press(player)).toBeNull();
  player.act({ kind: 'keep-notes', known: trueFacts(rules, rows) });
  expect([struck(player).trim(), player.game.assisted]).toEqual(['', undefined]);
});

test("kept notes add to the player's own, and mark the game as assisted", () => {
  const player = afterNoMarks();
  player.act({ kind: 'toggle-note', symbol: 3 });
  player.act({ kind: 'keep-notes', known: answer('oneRowFacts', evidenceOf(player.board)) });
  expect([struck(player), player.game.assisted]).toEqual(['3456 3456 3456 3456', true]);
});

test('from any notes, hints never repeat a note, survive saving, and end with the grid that the rows prove', () => {
  const anyCells = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 6 });
  const property = fc.property(anyPosition(700, 3), anyCells, ({ rules, secret, rows }, cells) => {
    const guesses = rows.map(({ guess }) => codeToText(guess));
    const player = new Player(gameOf(codeToText(secret), guesses, { rules }));
    for (const [slot, symbol] of cells)
      player.act({
        kind: 'step-note',
        slot: slot % rules.pegs,
        symbol: 1 + (symbol % rules.symbols),
      });
    const noted = () => withFacts(noFacts(rules), notedFacts(player.saved));

    for (let hints = 0, { hint } = press(player); hint.kind !== 'guess'; { hint } = press(player)) {
      expect(++hints).toBeLessThan(80);
      if (hint.kind === 'step')
        expect(hint.facts.filter((fact) => holds(noted(), fact))).toEqual([]);
      press(player, 2);
      expect(throughStorage(player.saved)).toEqual(player.saved);
    }
    expect(noted().open).toEqual(trueFacts(rules, rows).open);
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

test('on the last try the guess offered is one that can win', () => {
  const offered = (rows) => press(new Player(gameOf('6126', Array(rows).fill('1122')))).hint;
  expect([offered(8).suggestion.canWin, offered(9).suggestion.canWin]).toEqual([false, true]);
  expect(offered(9).words).toMatch(/as likely to win as any of the 114 codes that fit\.$/);
});

test('a certainty that a row refutes is shown that row', () => {
  const player = afterNoMarks();
  const stepNote = { kind: 'step-note', symbol: 4, slot: 0 };
  player.act(stepNote);
  player.act(stepNote);
  const { rows, words } = press(player).hint;
  expect([rows, inPlainWords(words)]).toEqual([
    [0],
    'Your notes have 4 as certain in slot 1, but row 1 rules that out.',
  ]);
});
