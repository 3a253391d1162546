import { rowsOf, statusOf } from '../src-shared/engine/board';
import { codeToText } from '../src-shared/engine/code';
import { rowToText } from '../src-shared/engine/score';
import { doorsAhead, jobOf, runScore, toolsAfter } from '../src-shared/games/run-standing';
import { guessesLeft } from '../src-shared/heist/kit';
import { doorText } from '../src-shared/heist/safe';
import english from '../src-shared/languages/en';
import { range } from '../src-shared/numbers';
import { goodGuess, goThrough, missOf, runner } from '../src-shared/testing/contestant';
import { FakePad } from './support/pads';
import {
  auditor,
  expect,
  expectRows,
  expectScreen,
  expectStatus,
  kill,
  leaveResult,
  savedGames,
  SEED,
  test,
} from './support/test';

/** `shadow` plays the same run through the play function, and knows its codes. */
async function guess(cabinet, shadow, code, enter) {
  await enter(code, shadow.board.rules.symbols);
  shadow.enter(code);
  await expect(cabinet.board).toHaveAttribute('data-pool', String(guessesLeft(jobOf(shadow.game))));
}

const byKeys = (cabinet) => (code) => cabinet.press(...codeToText(code), 'Enter');

test('a whole run is played to the table, by keys and then by pad, across kills', async ({
  launch,
  profile,
}) => {
  test.slow();
  const shadow = runner('hello');
  let cabinet = await launch('--mode=run', SEED);
  let [press, enter] = [(key) => cabinet.press(key), byKeys(cabinet)];
  let audit = await auditor(cabinet);
  await expect(cabinet.board).toHaveAttribute('data-pool', '21');

  for (const safe of range(9).map((index) => index + 1)) {
    await expect(cabinet.board).toHaveAttribute('data-safe', String(safe));
    await expect(cabinet.board).toHaveAttribute('data-floor', String(Math.ceil(safe / 3)));
    await expect(cabinet.board).toHaveAttribute('data-kit', jobOf(shadow.game).kit.join(' '));
    if (safe === 2) {
      await press('h');
      await audit();
      await cabinet.choose(['Drill']);
      await audit();
      await cabinet.choose(['Use it']);
      shadow.byKind({ kind: 'use-tool', tool: 'drill', target: 0 });
      await expect(cabinet.board).toHaveAttribute(
        'data-notes',
        new RegExp(`^${goodGuess(shadow.board)[0]} `),
      );
      await guess(cabinet, shadow, missOf(shadow.board), enter);
      await kill(cabinet);
      cabinet = await launch();
      enter = byKeys(cabinet);
      audit = await auditor(cabinet);
      await expect(cabinet.rows).toHaveCount(1);
      await expect(cabinet.board).toContainText('Slot 1 of the code is');
    }
    while (statusOf(shadow.board) === 'playing')
      await guess(cabinet, shadow, goodGuess(shadow.board), enter);
    await expectStatus(cabinet, 'won');
    if (safe === 7) {
      await kill(cabinet);
      cabinet = await launch('--machine=atari', '--mode=run');
      const pad = await FakePad.connect(cabinet);
      press = pad.press;
      enter = async (code, symbols) => {
        for (const symbol of code) await pad.dial(symbol, symbols);
        await press('Enter');
      };
      audit = await auditor(cabinet);
    }
    await leaveResult(cabinet, press);
    if (safe === 9) break;
    if (toolsAfter(jobOf(shadow.game)).length > 3) {
      await expectScreen(cabinet, 'swap');
      await audit();
      await cabinet.choose([english.tools.byId[jobOf(shadow.game).safe.prize.tool].name], press);
    }
    await expectScreen(cabinet, 'doors');
    const doors = doorsAhead(shadow.game);
    const shown = await cabinet.page
      .locator('[data-door]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.door));
    expect(shown).toEqual(doors.map(({ rules }) => doorText(rules)));
    if (safe <= 2) await audit();
    await cabinet.choose([english.run.safes[doors[0].id]], press);
    goThrough(shadow);
  }

  await expectScreen(cabinet, 'vault');
  await cabinet.choose(['Continue'], press);
  await expectScreen(cabinet, 'initials');
  await audit();
  for (const key of ['ArrowUp', 'Enter', 'Enter', 'ArrowUp', 'ArrowUp', 'Enter', 'Enter'])
    await press(key);
  await expectScreen(cabinet, 'route');
  await audit();
  await cabinet.page.locator('[data-choice=copy-route]').dispatchEvent('click');
  await expect
    .poll(() => cabinet.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^Codebreaker Cabinet[^]*9\. Judge[^]*Seed: 194-HEK-4F5$/);
  await cabinet.page.locator('[data-choice=high-scores]').dispatchEvent('click');
  await expectScreen(cabinet, 'scores');
  await audit();
  const name = `1 BAC ${runScore(shadow.game).toLocaleString('en')} 1 All Drill, Wax, Gloves`;
  await expect(cabinet.page.getByRole('row', { name })).toBeAttached();
  await cabinet.press('Escape');
  await cabinet.page.locator('[data-choice=review]').dispatchEvent('click');
  await expectScreen(cabinet, 'review');
  await expect(cabinet.page.getByRole('dialog')).toContainText('Safe 6, Banker');
  await kill(cabinet);
  cabinet = await launch('--mode=run', SEED);
  await expect(cabinet.board).toContainText('Practice');
  await cabinet.page.locator('[data-load=scores]').click();
  await cabinet.choose(['Best run']);
  await expect(cabinet.page.getByRole('row', { name })).toBeAttached();
  expect(savedGames(profile).map(({ mode }) => mode)).toEqual(['run']);

  // The second safe was played across a kill.
  await cabinet.press('Escape');
  await cabinet.choose(['History', 'Run']);
  await cabinet.page.locator('[data-choice=review]').dispatchEvent('click');
  await cabinet.choose(['All safes']);
  await expectScreen(cabinet, 'takings');
  await (
    await auditor(cabinet)
  )();
  await cabinet.page.locator('[data-choice=safe-2]').dispatchEvent('click');
  await expectRows(cabinet, rowsOf(shadow.game.earlier[1].board).map(rowToText));
});
