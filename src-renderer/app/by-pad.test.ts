// Whole games through the pad's own code: from what a pad reports to what is saved.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { levelsOn, TAPES } from '../../src-shared/course/levels';
import { evidenceOf, isPlaying, rowsOf, statusOf } from '../../src-shared/engine/board';
import { changedSlots } from '../../src-shared/engine/code';
import { rowToText } from '../../src-shared/engine/score';
import { LOCK_IDS } from '../../src-shared/lock-ids';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { rightAnswer } from '../../src-shared/testing/pupil';
import { codesThatFit } from '../../src-shared/testing/rows';
import { PadSockets } from '../testing/pad-in-hand';
import { SHAPES } from '../testing/pad-shapes';
import { Sitting } from '../testing/sitting';

const ONE_BUTTON = 'one-button stick on axes 0 and 1';
const BUTTONS = { hint: 2, repeat: 3, coach: 6, fill: 7 };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function sitDown(launch, shape) {
  const sitting = await new Sitting().launch(launch);
  const sockets = new PadSockets(sitting);
  return { sitting, sockets, pad: sockets.plugIn(shape) };
}
const rowsOn = ({ board }) => rowsOf(board).map(rowToText);

/** A code that fits what the rows show or, under Stiff, two slots of the way to one. */
function nextGuess(board) {
  const { rules, rows } = evidenceOf(board);
  const fitting = codesThatFit(rules, rows);
  const aim = fitting[Math.floor(fitting.length * 0.4)];
  const last = rows.at(-1)?.guess;
  if (!rules.locks.includes('stiff') || !last) return aim;
  const changed = changedSlots(last, aim).slice(0, 2);
  return last.map((symbol, slot) => (changed.includes(slot) ? aim[slot] : symbol));
}

describe.each(MACHINE_IDS)('on the %s', (machine) => {
  test.each(Object.keys(SHAPES))(
    'the %s changes a setting, wins, and plays again',
    async (shape) => {
      const { sitting, pad } = await sitDown({ machine, seed: 'hello' }, shape);
      await pad.holdFire();
      await pad.choose('Settings', 'Volume', 'Back', 'Play', 'Classic');
      expect(sitting.disk.preferences.volume).toBe(7);
      await pad.guess('1122');
      await pad.guess('6126');
      expect(rowsOn(sitting)).toEqual(['1122 2,0', '6126 4,0']);
      await pad.press('Enter');
      expect(rowsOn(sitting)).toEqual([]);
    },
  );

  test('a five-row game takes 25 gestures', async () => {
    const { sitting, pad } = await sitDown({ machine, seed: 'hello' });
    for (const row of ['1122', '1344', '5526', '6215', '6126'])
      await pad.dial(Array.from(row, Number));
    expect(sitting.recorded).toMatchObject([{ moves: ['1122', '1344', '5526', '6215', '6126'] }]);
  });

  test.each(LOCK_IDS)('%s is won from what its rows show, by keys and by pad', async (lock) => {
    const { sitting, pad } = await sitDown({ machine, lock, seed: 'hello' });
    while (isPlaying(sitting.board)) {
      await sitting.type(nextGuess(sitting.board).join(''));
      await sitting.send('fire');
    }
    expect(statusOf(sitting.board)).toBe('won');
    await pad.choose('Play again');
    expect(sitting.view.rules.locks).toEqual([lock]);
    while (isPlaying(sitting.board)) await pad.dial(nextGuess(sitting.board));
    expect(statusOf(sitting.board)).toBe('won');
    expect(sitting.recorded).toHaveLength(2);
  });

  test('the first tape is finished with four directions and fire', async () => {
    const { sitting, pad } = await sitDown({ machine }, ONE_BUTTON);
    const step = (count, on, back) =>
      pad.press(...Array(Math.abs(count)).fill(count > 0 ? on : back));
    await pad.holdFire();
    await pad.choose('Course', 'Begin 1-1');
    for (const { id, rules } of levelsOn(TAPES[0])) {
      if (id === '1-2') await pad.choose('Next', 'Next', 'Next', 'Next', 'Play level');
      expect(sitting.view.data.level).toBe(id);
      while (isPlaying(sitting.board)) {
        const { cell, guess = [] } = rightAnswer(sitting.saved);
        const { cursor } = sitting.view.notes;
        if (cell) await step(cell.symbol - cursor.symbol, 'ArrowDown', 'ArrowUp');
        if (cell) await step(cell.slot - cursor.slot, 'ArrowRight', 'ArrowLeft');
        for (const [slot, symbol] of guess.entries()) {
          await step(Math.sign(slot), 'ArrowRight');
          await step(symbol <= 3 ? symbol : symbol - rules.symbols - 1, 'ArrowUp', 'ArrowDown');
        }
        await pad.press('Enter');
      }
      expect(sitting.view.result.stars).toBe('★★★');
      await pad.press('Enter');
    }
    expect(sitting.screen).toBe('prize');
    expect(sitting.recorded).toHaveLength(8);
  });
});

test("a standard pad's buttons reach the coach, and its pages lead to the review", async () => {
  const { sitting, pad } = await sitDown({ machine: 'atari', seed: 'hello' });
  await sitting.guess('1122', '3344');
  await pad.press(BUTTONS.hint, BUTTONS.hint);
  expect(sitting.view.notes.cells.map((states) => states.slice(2, 4))).toEqual(
    Array(4).fill(['struck', 'struck']),
  );
  await sitting.send('erase');
  await pad.press(BUTTONS.coach);
  await pad.choose('Codes that fit');
  expect(sitting.words).toContain('34 of the 1,296 codes still fit');
  await pad.choose('Back', 'Show the best guess');
  await pad.press('Enter', BUTTONS.coach);
  await pad.choose('Take back');
  await pad.press(BUTTONS.repeat);
  expect([rowsOn(sitting).length, sitting.draft]).toEqual([2, '3344']);
  await pad.press('Enter');
  await sitting.type('612');
  await pad.press('ArrowLeft', 'ArrowLeft', 'ArrowLeft', BUTTONS.fill, 'Enter');
  await pad.choose('Review', 'Show the piles', 'Back', 'Try again from here');
  expect(rowsOn(sitting)).toEqual(['1122 2,0', '3344 0,0']);
});

test('each kind of free play is reached by a one-button stick, and keeps its own game', async () => {
  const { sitting, pad } = await sitDown({ machine: 'atari', seed: 'hello' }, ONE_BUTTON);
  await pad.guess('1122');
  await pad.holdFire();
  await pad.choose('Play', 'Free play');
  while (sitting.view.selected !== sitting.indexOf('Lock')) await pad.press('ArrowDown');
  await pad.press('ArrowLeft');
  await pad.choose('Start');
  await pad.guess('1111');
  await pad.holdFire();
  await pad.choose('Play', 'Free play', 'Lock', 'Board', 'Start');
  await pad.guess('11111');

  await sitting.launch();
  expect(rowsOn(sitting)).toEqual([expect.stringMatching(/^11111 /)]);
  await sitting.send('default-mode');
  expect(rowsOn(sitting)).toEqual(['1122 2,0']);
  await sitting.menu('Play', 'Games under way');
  await sitting.send({
    kind: 'choose',
    index: sitting.view.items.findIndex(({ label, value }) => /Devious/.test(label + value)),
  });
  expect(rowsOn(sitting)).toEqual(['1111 0,0']);
});

describe('in a duel', () => {
  async function twoPads() {
    const { sitting, sockets, pad: first } = await sitDown({ mode: 'duel' });
    const second = sockets.plugIn(ONE_BUTTON, 2);
    async function expectShutOut(pad) {
      await pad.press('ArrowUp');
      expect(sitting.draft).toBe('....');
    }
    async function setCode(setter, breaker, code) {
      await setter.guess(code);
      await setter.choose('Ready');
      expect(sitting.screen).toBe('hand-over');
      await breaker.choose('Ready');
      await expectShutOut(setter);
    }
    return { sitting, first, second, setCode, expectShutOut };
  }

  test('each pad works only in its own turns, through three rounds and into the rematch', async () => {
    const { sitting, first, second, setCode, expectShutOut } = await twoPads();
    async function turn(setter, breaker, ...guesses) {
      await setCode(setter, breaker, guesses.at(-1));
      for (const guess of guesses) await breaker.guess(guess);
      await breaker.press('Enter');
    }
    const secondBreaks = () => turn(first, second, '1111', '1261');
    const firstBreaks = () => turn(second, first, '6112');
    for (const round of [1, 2, 3]) {
      for (const play of round === 2 ? [firstBreaks, secondBreaks] : [secondBreaks, firstBreaks])
        await play();
      if (round === 3) break;
      await second.choose('Next round');
      await (round === 1 ? second : first).choose('Ready');
      await expectShutOut(round === 1 ? first : second);
    }
    expect(sitting.screen).toBe('ceremony');
    expect(JSON.stringify(sitting.view)).toContain('PL1 wins by 3 guesses!');
    await second.choose('Rematch', 'Ready');
    await expectShutOut(first);
  });

  test('a pad that is shut out takes the turn when its button is held', async () => {
    const { sitting, first, second, setCode } = await twoPads();
    await setCode(first, second, '1261');
    await first.holdFire();
    await first.guess('1261');
    expect(statusOf(sitting.board)).toBe('won');
  });

  test('one pad that Steam mirrors serves both players, a press at a time', async () => {
    const { sitting, sockets, pad } = await sitDown({ mode: 'duel' });
    pad.mirror = sockets.plugIn('standard d-pad', 2);
    await pad.guess('2161');
    await pad.choose('Ready');
    await pad.guess('2161');
    expect([sitting.view.data.seat, statusOf(sitting.board)]).toEqual([2, 'won']);
  });
});
