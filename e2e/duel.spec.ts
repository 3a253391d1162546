import { FakePad } from './support/pads';
import {
  auditor,
  expect,
  expectDraft,
  expectScreen,
  expectStatus,
  kill,
  leaveResult,
  MACHINES,
  savedGames,
  test,
} from './support/test';

const twoPads = async (cabinet, indexes = [1, 2]) => [
  await FakePad.connect(cabinet, 'standard d-pad', indexes[0]),
  await FakePad.connect(cabinet, 'one-button stick on axes 0 and 1', indexes[1]),
];

async function expectTurn(cabinet, seat, idlePad) {
  await expect(cabinet.board).toHaveAttribute('data-seat', String(seat));
  await idlePad.press('ArrowUp');
  await expectDraft(cabinet, '....');
}

async function setCode(cabinet, code, setter, breaker) {
  await setter.guess(code);
  await expectScreen(cabinet, 'hand-over');
  await expect(cabinet.page.getByRole('dialog')).toContainText(/pad works now|take the other pad/);
  await cabinet.choose(['Ready'], setter.press);
  await expectScreen(cabinet, 'hand-over');
  await expect(cabinet.page.getByRole('dialog')).toContainText(/Not PL.'s pad|take the other pad/);
  await cabinet.choose(['Ready'], breaker.press);
}

async function breakCode(cabinet, pad, ...guesses) {
  for (const guess of guesses) await pad.guess(guess);
  await expectStatus(cabinet, 'won');
  await leaveResult(cabinet, pad.press);
}

test('a duel is played with two pads, each in its own turns, across a kill that swaps them', async ({
  launch,
  profile,
}) => {
  let cabinet = await launch('--machine=atari');
  await cabinet.press('Escape');
  await cabinet.choose(['Duel', 'Rounds', 'Rounds', 'Start']);
  let [first, second] = await twoPads(cabinet);
  await expect(cabinet.board).toHaveAttribute('data-seat', '1');
  await (
    await auditor(cabinet)
  )();
  await setCode(cabinet, '1261', first, second);
  await expectTurn(cabinet, 2, first);
  await second.guess('1111');
  await expect(cabinet.rows).toHaveCount(1);
  await kill(cabinet);

  cabinet = await launch();
  [first, second] = await twoPads(cabinet, [2, 1]);
  const audit = await auditor(cabinet);
  await expect(cabinet.rows).toHaveCount(1);
  await second.guess('2222');
  await expect(cabinet.rows).toHaveCount(2);
  await expectTurn(cabinet, 2, first);
  await breakCode(cabinet, second, '1261');
  await setCode(cabinet, '6112', second, first);
  await expectTurn(cabinet, 1, second);
  await breakCode(cabinet, first, '6112');

  await expectScreen(cabinet, 'ceremony');
  await expect(cabinet.page.getByRole('dialog')).toContainText(
    'PL1 wins by 2 guesses!Duels won: 1 by PL1, 0 by PL2',
  );
  await audit();
  await cabinet.choose(['Review'], second.press);
  await expect(cabinet.page.getByRole('dialog')).toContainText(
    /PL1's skill: \d+. PL2's skill: \d+/,
  );
  await audit();
  await cabinet.choose(['Review PL1, round 1'], second.press);
  await expect(cabinet.rows.last()).toHaveAttribute('data-guess', '6112');
  await cabinet.choose(['All turns', 'Back', 'Rematch', 'Ready'], second.press);
  await expectTurn(cabinet, 2, first);
  expect(savedGames(profile).map(({ mode }) => mode)).toEqual(['duel']);
});

test('a hidden code is in the page only while its setter looks at it', async ({ launch }) => {
  const cabinet = await launch('--mode=set-code', '--machine=spectrum');
  const dialog = cabinet.page.getByRole('dialog');
  await cabinet.press('6', '1', '2', '6', 'h');
  await expectScreen(cabinet, 'check-code');
  await expect(dialog).toContainText('Your code is covered.');
  await cabinet.choose(['Show the code']);
  await expect(dialog).toContainText('Your code is 6 yellow 1 blue 2 red 6 yellow.');
  const audit = await auditor(cabinet);
  await audit();
  await cabinet.choose(['Set it']);
  await expectDraft(cabinet, '....');
  await expect(cabinet.page.locator('main')).not.toContainText(/6126|6 yellow 1 blue/);
});

for (const machine of MACHINES) {
  test(`a secret moves no drawn key or stick, and a guess does: ${machine}`, async ({ launch }) => {
    const cabinet = await launch('--mode=set-code', `--machine=${machine}`);
    const { page } = cabinet;
    const drawn = () =>
      page.evaluate(() => [
        document.querySelectorAll('.control.down').length,
        document.querySelector('[data-stick]')?.getAttribute('transform'),
      ]);
    const atRest = await drawn();
    async function drawnWhileHeld(key, draft) {
      await page.keyboard.down(key);
      await expectDraft(cabinet, draft);
      const held = await drawn();
      await page.keyboard.up(key);
      return held;
    }
    expect(await drawnWhileHeld('3', '*...')).toEqual(atRest);
    expect(await drawnWhileHeld('ArrowUp', '**..')).toEqual(atRest);
    await page.locator('[data-key=Digit5]').hover();
    await page.mouse.down();
    await expectDraft(cabinet, '***.');
    expect(await drawn()).toEqual(atRest);
    await page.mouse.up();
    await cabinet.press('1', 'Enter');
    expect(await drawnWhileHeld('3', '3...')).not.toEqual(atRest);
  });
}
