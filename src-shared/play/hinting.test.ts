import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evidenceOf } from '../engine/board';
import { codeToText } from '../engine/code';
import { holds, noFacts, withFacts } from '../reasoning/facts';
import { trueFacts } from '../reasoning/truth';
import { answer } from '../solver/questions';
import { anyPosition, SEEDED } from '../testing/arbitraries';
import { plainProse } from '../testing/english';
import { dealt, gameOf, throughStorage } from '../testing/games';
import { Player } from '../testing/player';
import { notedFacts } from './noted-facts';
import { indexAt, SENTENCE_MS } from './shown-hint';

/** Presses for a hint so many times before the solver answers, if it has to. Gives the hint then showing. */
function press(player, times = 1) {
  for (let left = times; left > 0; left--) player.act({ kind: 'ask-hint' });
  return player.answerQuestions().active.hint;
}

const struck = (player) => player.saved.notes.map(codeToText).join(' ');
const afterNoMarks = () => new Player(gameOf('1123', ['4456']));

const wordsOf = ({ hint }) => plainProse(hint.thoughts);

test('the first press gives the reason, and the second puts its conclusion in the notes', () => {
  const player = afterNoMarks();
  const stages = [1, 2].map(() => [press(player).isConcluded, struck(player).trim()]);
  expect(stages).toEqual([
    [false, ''],
    [true, '456 456 456 456'],
  ]);
  expect(player.game.assisted).toBe(true);
});

test('a second press made while the coach thinks counts', () => {
  expect([1, 2].map((times) => press(afterNoMarks(), times).isConcluded)).toEqual([false, true]);
});

describe('a reason of four sentences', () => {
  function reading() {
    const player = new Player(gameOf('1225', ['4222']));
    press(player);
    const read = (step) => (player.act({ kind: 'read-hint', step }), player.active.hint);
    return { player, read };
  }

  test('comes a sentence at a time, and stops short of its conclusion', () => {
    const shown = reading().player.active.hint;
    const indexAfter = (sentences) => indexAt(shown, shown.since + sentences * SENTENCE_MS);
    expect([0, 0.99, 1, 3, 100].map(indexAfter)).toEqual([0, 0, 1, 3, 3]);
  });

  test('can be hurried on, as far as its conclusion and no further', () => {
    const { player, read } = reading();
    expect([1, 1, 1, 1, 1].map((step) => read(step).index)).toEqual([1, 2, 3, 4, 4]);
    expect(struck(player).trim()).toBe('2');
  });

  test('stands still once the player has gone back', () => {
    const { read } = reading();
    read(1);
    read(-1);
    const shown = read(1);
    expect([shown.index, indexAt(shown, Infinity)]).toEqual([1, 1]);
  });
});

test('what the player has noted is not told again', () => {
  const player = afterNoMarks();
  player.act({ kind: 'toggle-note', symbol: 4 });
  expect(wordsOf(press(player))).toBe('Row 1 has no marks. So the code has no 5 or 6.');
});

test('a note that the rows do not prove comes first, even one that is true of the secret', () => {
  const player = new Player(gameOf('1122', ['4456']));
  player.act({ kind: 'toggle-note', symbol: 3 });
  expect(wordsOf(press(player))).toBe(
    'Your notes strike 3 from slots 1, 2, 3 and 4. The rows do not prove that. The code could still be 3111. So take that note back.',
  );
  press(player);
  expect(struck(player).trim()).toBe('');
  expect(press(player).hint.id).toBe('no-marks');
});

test('with nothing to deduce it offers a guess, shows its piles, and puts it in the row unplayed', () => {
  const player = new Player(gameOf('6126'));
  const shown = press(player);
  expect(wordsOf(shown)).toBe(
    'Try 1123. It sorts the 1,296 codes that fit into 14 piles. Its marks will sweep away all piles but one. The largest pile holds 276.',
  );
  expect(shown.hint.sorting.piles).toHaveLength(14);
  expect(press(player)).toBeNull();
  expect([player.saved.draft.slots, player.board.moves]).toEqual([[1, 1, 2, 3], []]);
});

test('a hint that is closed before it comes is no help', () => {
  const player = afterNoMarks();
  player.act({ kind: 'ask-hint' });
  player.act({ kind: 'close-hint' });
  expect(player.answerQuestions().game.assisted).toBeUndefined();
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

test('from any notes, hints repeat no note and no earlier hint, survive saving, and end with the grid that the rows prove', () => {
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

    const told = new Set();
    for (let { hint } = press(player); hint.kind !== 'guess'; { hint } = press(player)) {
      expect(told.size).toBeLessThan(80);
      const proved = hint.thoughts.flatMap(({ facts, isSupposed }) => (isSupposed ? [] : facts));
      if (hint.kind === 'proof') expect(proved.filter((fact) => holds(noted(), fact))).toEqual([]);
      expect(told).not.toContain(plainProse(hint.thoughts));
      told.add(plainProse(hint.thoughts));
      press(player);
      expect(throughStorage(player.saved)).toEqual(player.saved);
    }
    expect(noted().open).toEqual(trueFacts(rules, rows).open);
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

test('on the last try the guess offered is one that can win', () => {
  const offered = (rows) => press(new Player(gameOf('6126', Array(rows).fill('1122')))).hint;
  expect([offered(8).suggestion.canWin, offered(9).suggestion.canWin]).toEqual([false, true]);
  expect(plainProse(offered(9).thoughts)).toMatch(/as likely as any of the 114 codes that fit\.$/);
});

test('a certainty that a row refutes is shown that row', () => {
  const player = afterNoMarks();
  const stepNote = { kind: 'step-note', symbol: 4, slot: 0 };
  player.act(stepNote);
  player.act(stepNote);
  expect(wordsOf(press(player))).toBe(
    'Your notes fix 4 in slot 1. Row 1 rules that out. So take that note back.',
  );
});
