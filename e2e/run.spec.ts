import { poolLeft } from '../src-shared/contests/run';
import { runScore } from '../src-shared/contests/run-score';
import { codeToText } from '../src-shared/engine/code';
import { statusOf } from '../src-shared/engine/game';
import { range } from '../src-shared/numbers';
import { goodGuess, missOf, runner } from '../src-shared/testing/contestant';
import { withCommas } from '../src-shared/words';
import { FakePad } from './support/pads';
import {
  auditor,
  expect,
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
  await enter(code, shadow.game.rules.symbols);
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
        new RegExp(`^${goodGuess(shadow.game)[0]} `),
      );
      await guess(cabinet, shadow, missOf(shadow.game), enter);
      await kill(cabinet);
      cabinet = await launch();
      enter = byKeys(cabinet);
      await expect(cabinet.rows).toHaveCount(1);
      await expect(cabinet.board).toContainText('Slot 1 of the code is');
    }
    while (statusOf(shadow.game) === 'playing')
      await guess(cabinet, shadow, goodGuess(shadow.game), enter);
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
    shadow.act({ kind: 'next-safe', tool: safe === 3 ? 'free-row' : 'peek' });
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
  await kill(cabinet);

  cabinet = await launch('--mode=run', SEED);
  await expect(cabinet.board).toContainText('Practice');
  await cabinet.page.locator('[data-load=scores]').click();
  await expect(cabinet.page.getByRole('row', { name })).toBeAttached();
  expect(savedGames(profile).map(({ mode }) => mode)).toEqual(['run']);
});
