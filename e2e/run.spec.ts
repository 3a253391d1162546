import { rowsOf, statusOf } from '../src-shared/engine/board';
import { codeToText } from '../src-shared/engine/code';
import { rowToText } from '../src-shared/engine/score';
import { poolLeft, runScore } from '../src-shared/games/run';
import { range } from '../src-shared/numbers';
import { goodGuess, missOf, runner } from '../src-shared/testing/contestant';
import { withCommas } from '../src-shared/words';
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
  await expect(cabinet.board).toHaveAttribute('data-pool', String(poolLeft(shadow.game)));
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
  await expect(cabinet.board).toHaveAttribute('data-pool', '35');

  for (const safe of range(10).map((index) => index + 1)) {
    await expect(cabinet.board).toHaveAttribute('data-safe', String(safe));
    if (safe === 2) {
      await press('h');
      await audit();
      await cabinet.choose(['Use it']);
      await expect(cabinet.board).toHaveAttribute(
        'data-notes',
        new RegExp(`^${goodGuess(shadow.board)[0]} `),
      );
      await guess(cabinet, shadow, missOf(shadow.board), enter);
      await kill(cabinet);
      cabinet = await launch();
      enter = byKeys(cabinet);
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
    if (safe === 10) break;
    if (safe === 1) await audit();
    await cabinet.choose([safe === 3 ? 'Free row' : 'PEEK'], press);
    shadow.byKind({ kind: 'next-safe', tool: safe === 3 ? 'free-row' : 'peek' });
  }

  await expectScreen(cabinet, 'vault');
  await cabinet.choose(['Continue'], press);
  await expectScreen(cabinet, 'initials');
  await audit();
  for (const key of ['ArrowUp', 'Enter', 'Enter', 'ArrowUp', 'ArrowUp', 'Enter', 'Enter'])
    await press(key);
  await expectScreen(cabinet, 'scores');
  await audit();
  const name = `1 BAC ${withCommas(runScore(shadow.game))} 10 94H-EK4-HQ`;
  await expect(cabinet.page.getByRole('row', { name })).toBeAttached();
  await cabinet.choose(['Review'], press);
  await expectScreen(cabinet, 'review');
  await expect(cabinet.page.getByRole('dialog')).toContainText('Safe 10, Devious');
  await kill(cabinet);
  cabinet = await launch('--mode=run', SEED);
  await expect(cabinet.board).toContainText('Practice');
  await cabinet.page.locator('[data-load=scores]').click();
  await expect(cabinet.page.getByRole('row', { name })).toBeAttached();
  expect(savedGames(profile).map(({ mode }) => mode)).toEqual(['run']);

  // The second safe was played across a kill.
  await cabinet.press('Escape', 'Escape');
  await cabinet.choose(['Records', 'History', 'Run']);
  await expectScreen(cabinet, 'takings');
  await (
    await auditor(cabinet)
  )();
  await cabinet.page.locator('[data-choice=safe-2]').dispatchEvent('click');
  await expectRows(cabinet, rowsOf(shadow.game.earlier[1].board).map(rowToText));
});
