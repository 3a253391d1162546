import { levelsOn, TAPES } from '../src-shared/course/levels';
import { statusOf } from '../src-shared/engine/board';
import { codeToText } from '../src-shared/engine/code';
import { dealt } from '../src-shared/testing/games';
import { Player } from '../src-shared/testing/player';
import { rightAnswer } from '../src-shared/testing/pupil';
import {
  auditor,
  expect,
  expectScreen,
  expectStatus,
  leaveResult,
  pressUntil,
  savedGames,
  test,
} from './support/test';

/** Plays the level on the board with the four directions and fire. */
async function passLevel(cabinet, { id, rules }) {
  const press = (key) => cabinet.press(key);
  const shadow = new Player(dealt({ mode: 'course', level: id }));
  let cursor = { symbol: 1, slot: 0 };
  async function step(count, forward, back) {
    for (let done = 0; done < Math.abs(count); done++) await press(count > 0 ? forward : back);
  }

  await expect(cabinet.board).toHaveAttribute('data-level', id);
  while (statusOf(shadow.board) === 'playing') {
    const { cell, guess } = rightAnswer(shadow.saved);
    if (cell) {
      await step(cell.symbol - cursor.symbol, 'ArrowDown', 'ArrowUp');
      await step(cell.slot - cursor.slot, 'ArrowRight', 'ArrowLeft');
      cursor = cell;
      shadow.act({ kind: 'step-note', ...cell });
    } else {
      for (const [slot, symbol] of guess.entries()) {
        await step(Math.sign(slot), 'ArrowRight');
        await step(symbol <= 3 ? symbol : symbol - rules.symbols - 1, 'ArrowUp', 'ArrowDown');
      }
      await expect(cabinet.board).toHaveAttribute('data-draft', codeToText(guess));
      shadow.enter(guess);
    }
    // The first press on a new level may be taken for the second half of the one that chose it.
    const before = await cabinet.board.innerHTML();
    await pressUntil(
      () => press('Enter'),
      async () => (await cabinet.board.innerHTML()) !== before,
    );
  }
  await expectStatus(cabinet, 'won');
}

async function expectFirstTape(cabinet, stars) {
  await cabinet.page.locator('[data-load=course]').click();
  await expect(
    cabinet.page.getByRole('menuitem', { name: `1 Marks: ${stars} of 24 stars` }),
  ).toBeAttached();
  const locked = cabinet.page.getByRole('menuitem', { name: '2 Counting: Locked' });
  await expect(locked).toHaveCount(stars === 0 ? 1 : 0);
}

test('a tape is finished, and stays so after a restart and a restore', async ({
  launch,
  profile,
}) => {
  const first = await launch();
  await first.press('Escape');
  await first.choose(['Course', 'Begin 1-1']);
  for (const level of levelsOn(TAPES[0])) {
    if (level.id === '1-2') await first.choose([...Array(4).fill('Next'), 'Play level']);
    await passLevel(first, level);
    await expect(first.board).toContainText('3 of 3 stars');
    await leaveResult(first);
  }
  await expectScreen(first, 'prize');
  await expect(first.page.getByRole('dialog')).toContainText(
    'Tape 1: MarksFinished! 24 of 24 stars',
  );
  await first.app.close();

  const second = await launch('--mode=course');
  await expect(second.board).toHaveAttribute('data-level', '2-1');
  await expectFirstTape(second, 24);
  const openFiles = async (...labels) => {
    await second.press('Escape', 'Escape');
    await second.choose(['Settings', 'Your data', ...labels]);
  };
  await openFiles('Reset', 'Reset the records');
  await expect(second.page.getByRole('dialog')).toContainText('The records are reset');
  await expectFirstTape(second, 0);
  await openFiles('Restore', 'Reset');
  await expect(second.page.getByRole('dialog')).toContainText('with 8 finished games');
  await expectFirstTape(second, 24);
  expect(savedGames(profile)).toHaveLength(8);
});

test('a screen reader strikes a level out, and axe finds nothing on the way', async ({
  launch,
}) => {
  const cabinet = await launch('--level=1-2');
  const { page } = cabinet;
  const audit = await auditor(cabinet);
  const strike = (symbol) =>
    page.getByRole('button', { name: `Strike ${symbol}` }).dispatchEvent('click');

  await expect(page.getByRole('button', { name: '1 blue in slot 1: open' })).toBeFocused();
  await audit();
  await strike(2);
  await expect(page.getByRole('status')).toContainText('2 red can still be in the code');
  await audit();
  // The other machine has other names for the symbols, which must not make old news new.
  const news = page.locator('main [aria-live]');
  const heard = await news.allTextContents();
  expect(heard.join()).toMatch(/Row 1: \d (blue|red|magenta|green)/);
  await cabinet.press('F2');
  await expect(page.getByRole('button', { name: '1 exclamation in slot 1' })).toBeAttached();
  expect(await news.allTextContents()).toEqual(heard);
  await strike(1);
  await expect(cabinet.board).toHaveAttribute('data-notes', '234 234 234');
  await strike(4);
  await expect(page.getByRole('menuitem', { name: 'Next level' })).toBeFocused();
  await audit();
});

test('a new player is offered the first level once, on a board that is ready', async ({
  launch,
  profile,
}) => {
  profile.withSettings({ offersCourse: true });
  const first = await launch();
  const offer = (cabinet) => cabinet.page.getByRole('button', { name: 'Learn it in a minute' });
  await expect(offer(first)).toBeAttached();
  await first.press('3');
  await expect(first.board).toHaveAttribute('data-draft', '3...');
  await first.press('l');
  await expect(first.board).toHaveAttribute('data-level', '1-1');
  await first.app.close();

  const second = await launch('--mode=classic');
  await expect(second.board).toHaveAttribute('data-draft', '3...');
  await expect(offer(second)).toHaveCount(0);
});
