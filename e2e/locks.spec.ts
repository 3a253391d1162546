import { codeFromText, codeToText } from '../src-shared/engine/code';
import { under } from '../src-shared/testing/locks';
import { codesThatFit } from '../src-shared/testing/rows';
import { auditor, expect, expectDraft, expectRows, expectStatus, SEED, test } from './support/test';

/** Fibber with the code 1652, in which row 2 lies. */
const WORKED_FIBBER = '--code=VSTX6QY6F5F4';

async function shownRows({ rows }) {
  const shown = await rows.evaluateAll((all) => all.map(({ dataset }) => ({ ...dataset })));
  return shown.map(({ guess, exact, near, order }) => ({
    guess: codeFromText(guess),
    exact: exact && Number(exact),
    near: near && Number(near),
    order,
  }));
}

// These two show a row in ways of their own. Every lock is played with no window, in by-pad.test.ts.
for (const [lock, machine] of [
  ['exact', 'spectrum'],
  ['hilo', 'atari'],
]) {
  test(`a script wins ${lock} on the ${machine} from its rows' attributes`, async ({ launch }) => {
    const cabinet = await launch(`--lock=${lock}`, SEED, `--machine=${machine}`);
    await expect(cabinet.board).toHaveAttribute('data-lock', lock);
    await expect(cabinet.board).toHaveAttribute('data-pegs', '4');
    await expect(cabinet.board).toHaveAttribute('data-symbols', '6');
    while ((await cabinet.board.getAttribute('data-status')) === 'playing') {
      const rows = await shownRows(cabinet);
      const fitting = codesThatFit(under(lock), rows);
      await cabinet.guess(codeToText(fitting[Math.floor(fitting.length * 0.4)]));
      await expect(cabinet.rows).toHaveCount(rows.length + 1);
    }
    await expectStatus(cabinet, 'won');
  });
}

test("Fibber's flag and a held slot outlast a restart, and the ending shows the row that lied", async ({
  launch,
}) => {
  const before = await launch(WORKED_FIBBER);
  await before.guess('1122', '3456');
  await before.press('q', '1', 'k', ...'536', 'Enter');
  await expectDraft(before, '1...');
  await expect(before.page.locator('[data-fib]')).toHaveCount(0);
  await before.app.close();

  const cabinet = await launch();
  await expectRows(cabinet, ['1122 2,0', '3456 2,1', '1536 1,2']);
  await expect(cabinet.page.locator('[data-flagged]')).toHaveAttribute('data-guess', '3456');
  const audit = await auditor(cabinet);
  await audit('a flagged row');
  await cabinet.guess('652');
  await expectStatus(cabinet, 'won');
  await expect(cabinet.page.locator('[data-fib]')).toContainText('True marks: 1 exact, 1 near');
  await expect(cabinet.board).toContainText('You caught row 2!');
});

test('under Stiff a row starts as the last, and a refused guess says why and costs nothing', async ({
  launch,
}) => {
  const cabinet = await launch('--lock=stiff', SEED);
  await expect(cabinet.board).toContainText('Change at most two slots from the row before.');
  await cabinet.guess('1122');
  await expectDraft(cabinet, '1122');
  await expect(cabinet.page.getByRole('status')).toContainText('Row 1: ');
  await cabinet.press(...'1536', 'Enter');
  await expect(cabinet.page.getByRole('status')).toHaveText(
    'That changes 3 slots. You may change only 2.',
  );
  await expect(cabinet.rows).toHaveCount(1);
  await cabinet.guess('3123');
  await expect(cabinet.rows).toHaveCount(2);
});

test('under a Time lock a row has no marks until the next is entered', async ({ launch }) => {
  const cabinet = await launch('--lock=late', SEED);
  await cabinet.guess('1111');
  await expect(cabinet.rows).toHaveAttribute('data-guess', '1111');
  await expect(cabinet.page.locator('[data-exact]')).toHaveCount(0);
  await cabinet.guess('2222');
  await expect(cabinet.page.locator('[data-exact]')).toHaveAttribute('data-guess', '1111');
});
