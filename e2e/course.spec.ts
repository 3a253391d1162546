import { makeLine } from '../src-main/storage/history-lines';
import { levelsOn, TAPES } from '../src-shared/course/levels';
import { rowsOf } from '../src-shared/engine/board';
import { codeToText } from '../src-shared/engine/code';
import { passLevel, playerOf } from '../src-shared/testing/pupil';
import { auditor, expect, expectScreen, leaveResult, savedGames, test } from './support/test';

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
  // The whole tape is played with no window, in by-pad.test.ts.
  const passes = levelsOn(TAPES[0]).map(({ id }) => passLevel(playerOf(id)).game);
  const last = passes.pop();
  const finishedAt = '2026-09-30T10:00:00.000Z';
  const lineOf = (game) => `${makeLine({ game, machine: 'atari', finishedAt, elapsedMs: 0 })}\n`;
  profile.write('games.jsonl', passes.map(lineOf).join(''));

  const first = await launch('--mode=course');
  await expect(first.board).toHaveAttribute('data-level', '1-8');
  await first.guess(codeToText(rowsOf(last.board).at(-1).guess));
  await expect(first.board).toContainText('3 of 3 stars');
  await leaveResult(first);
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
