import { scoreGuess } from '../src-shared/engine/score';
import {
  expect,
  expectDraft,
  expectRows,
  expectStatus,
  savedGames,
  SECRET,
  test,
} from './support/test';

const clipboard = ({ app }) => app.evaluate(({ clipboard }) => clipboard.readText());

test("the daily has one attempt and no help, and yesterday's can still be finished", async ({
  launch,
  profile,
}) => {
  const cabinet = await launch();
  const { page } = cabinet;
  const goTo = async (...labels) => {
    await cabinet.press('Escape');
    await cabinet.choose(['Daily', ...labels]);
  };
  await expect(cabinet.board).toContainText("Today's daily is unplayed");
  const setTime = (time) => page.clock.setFixedTime(new Date(time));
  await setTime('2026-12-25T23:59');
  await goTo();
  await expect(cabinet.board).toHaveAttribute('data-day', '359');
  await cabinet.press(...'3122');
  await expectDraft(cabinet, '3122');
  await cabinet.press('Enter', 'h');
  await expect(page.getByRole('dialog')).toContainText('played without help');
  await expect(page.getByRole('menuitem', { name: 'Hint' })).toHaveCount(0);
  await cabinet.press('Escape');

  await setTime('2026-12-26T00:01');
  await goTo("Play today's");
  await expect(cabinet.board).toHaveAttribute('data-day', '360');
  await cabinet.guess('3343');
  await goTo('Finish yesterday');
  await cabinet.guess('1333');
  expect(savedGames(profile).map(({ day }) => day)).toEqual([360, 359]);

  await goTo();
  await expect(page.getByRole('dialog')).toContainText('Daily streak: 2 days');
  await cabinet.choose(['Copy', 'See']);
  await expectRows(cabinet, ['3343 4,0']);
  await expect
    .poll(() => clipboard(cabinet))
    .toMatch(/^Codebreaker Cabinet daily 360 1\/10\s+●●●●\s+Skill \d+$/);
});

test('the machine breaks a code, refusing impossible marks and naming a clash', async ({
  launch,
}) => {
  const cabinet = await launch('--mode=machine-breaks');
  const { page } = cabinet;
  const proposal = page.locator('[data-proposal]');
  await expect(proposal).toHaveAttribute('data-proposal', '1123');
  await cabinet.press(...'1112', 'Enter');
  await expect(page.getByRole('status')).toHaveText('No code gives this guess 3 exact and 1 near.');
  await cabinet.press('0', '0', 'Enter');
  await expectRows(cabinet, ['1123 2,0']);

  const secret = [6, 1, 2, 6];
  const truth = async () =>
    scoreGuess(secret, [...(await proposal.getAttribute('data-proposal'))].map(Number));
  const mark = ({ exact, near }) =>
    cabinet.press(...'1'.repeat(exact), ...'2'.repeat(near), '3', 'Enter');
  await expect(proposal).toHaveAttribute('data-proposal', '1245');
  // This guess cannot be the code, so calling it right contradicts row 1.
  await cabinet.press(...'1111', 'Enter');
  await expect(page.getByRole('dialog')).toContainText('No code fits rows 1 and 2 together');
  await cabinet.choose(['Row 2', 'Near', 'Back', 'Back']);
  await cabinet.press('0', '0', '0', '0');

  while ((await cabinet.board.getAttribute('data-status')) === 'playing') {
    const score = await truth();
    await (score.exact + score.near === 4
      ? cabinet.press(...'1'.repeat(score.exact), ...'2'.repeat(score.near), 'Enter')
      : mark(score));
  }
  await expect(cabinet.board).toHaveAttribute('data-secret', SECRET);
  expect(await cabinet.rows.count()).toBeLessThanOrEqual(6);
});

test('a set code is masked, and its game code plays the same game elsewhere', async ({
  launch,
}) => {
  const cabinet = await launch('--mode=set-code');
  await cabinet.press(...'4321');
  await expectDraft(cabinet, '****');
  await cabinet.press('Enter');
  await cabinet.guess('1234', '4321');
  await expectRows(cabinet, ['1234 0,4', '4321 4,0']);

  await cabinet.press('Escape');
  await cabinet.choose(['Play', 'Game codes', 'Share']);
  await expect.poll(() => clipboard(cabinet)).toMatch(/^\w{3}-\w{3}$/);
  await cabinet.press('ControlOrMeta+v');
  await expect(cabinet.page.getByRole('dialog')).toContainText(await clipboard(cabinet));
  await cabinet.press('Enter');
  await expect(cabinet.page.getByRole('heading', { name: 'Practice' })).toBeAttached();
  await cabinet.guess('4321');
  await expectStatus(cabinet, 'won');
});
