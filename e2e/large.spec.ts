import { FakePad } from './support/pads';
import { clickPaper } from './support/paper';
import { patchesOf } from './support/patches';
import { readTube } from './support/pixels';
import {
  expect,
  expectDraft,
  MACHINES,
  RENDERERS,
  savedSettings,
  SECRET,
  SEED,
  test,
  WITHOUT_WEBGL,
} from './support/test';

const SUPER = { pegs: 5, symbols: 8, repeats: true, tries: 12, locks: [] };
/** Each machine's red piece, and about half the red of its darkest part, which its glow stays under. */
const RED = { spectrum: { digit: '2', least: 120 }, atari: { digit: '1', least: 70 } };
/** Where pieces begin, as shares of the tube's width. On either side, the Atari's lower rows are red too. */
const SLOTS = { from: 0.08, to: 0.37 };

const expectNotes = (cabinet, notes) => expect(cabinet.board).toHaveAttribute('data-notes', notes);
const expectLayout = (cabinet, layout) =>
  expect(cabinet.main).toHaveAttribute('data-layout', layout);

/** The blue border ends where the picture's blue falls most steeply, coming in from each side. */
function paperShare({ width, height, rgb }) {
  const blueAt = (x) =>
    [0, 1, 2, 3, 4].reduce((total, line) => total + rgb(x, (height >> 1) + line)[2], 0);
  const borderFrom = (xAt) => {
    const falls = Array.from(
      { length: 40 },
      (_, inward) => blueAt(xAt(inward)) - blueAt(xAt(inward + 4)),
    );
    return falls.indexOf(Math.max(...falls)) + 2;
  };
  return 1 - (borderFrom((x) => x) + borderFrom((x) => width - 1 - x)) / width;
}

for (const [renderer, flags] of Object.entries(RENDERERS)) {
  for (const machine of MACHINES) {
    test(`on the ${machine}'s 5x8 board in ${renderer}, pieces are 26 px and apart, and the paper fills the glass`, async ({
      launch,
      profile,
    }) => {
      const setups = { boards: { rules: SUPER, grade: 'easy', strength: 'perfect' } };
      profile.withSettings({ machine, setups, reducedMotion: true });
      const cabinet = await launch(SEED, '--mode=boards', ...flags);
      await cabinet.guess(...Array(9).fill(RED[machine].digit.repeat(5)));
      const tube = await readTube(cabinet);
      const pieces = patchesOf(
        tube,
        ([r, g, b]) => r > RED[machine].least && r > 1.15 * g && r > 1.15 * b,
      ).filter(({ x }) => x > tube.width * SLOTS.from && x < tube.width * SLOTS.to);
      expect(pieces).toHaveLength(45);
      const sides = pieces.flatMap(({ width, height }) => [width, height]);
      expect(Math.min(...sides)).toBeGreaterThanOrEqual(26);
      // One that ran into the tray would be far larger than the rest.
      expect(Math.max(...sides)).toBeLessThan(1.5 * Math.min(...sides));
      expect(paperShare(tube)).toBeGreaterThanOrEqual(0.88);
    });
  }
}

test('V, Home and the flag change the layout in mid-row, and the choice is saved', async ({
  launch,
  profile,
}) => {
  const first = await launch(SEED);
  await expectLayout(first, 'large');
  await first.press('6', '1', 'v');
  await expectLayout(first, 'original');
  await expectDraft(first, '61..');
  await expect.poll(() => savedSettings(profile).layout).toBe('original');
  await first.press('Escape');
  await first.choose(['Settings', 'Layout', 'Back', 'Continue']);
  await expectLayout(first, 'large');
  await first.app.close();

  const second = await launch('--layout=original');
  await expectLayout(second, 'original');
  await expectDraft(second, '61..');
  await second.press('d');
  await expect(second.board).toHaveAttribute('data-day');
  await expectLayout(second, 'large');
});

for (const machine of MACHINES) {
  test(`on the ${machine} two presses strike a symbol, one click strikes a cell, and the notes outlast a restart`, async ({
    launch,
  }) => {
    const first = await launch(SEED, `--machine=${machine}`);
    await first.press('n', '4');
    await expectNotes(first, '12356 12356 12356 12356');
    await expect(first.page.getByRole('button', { name: /^1 .* in slot 1: open/ })).toBeFocused();
    await first.press('n');
    // The second symbol's line, in the second slot's column.
    await clickPaper(first, machine, 23.5, 5.5);
    await expectNotes(first, '12356 1356 12356 12356');
    await clickPaper(first, machine, 23.5, 5.5);
    await first.press('1', '3');
    await expect(first.page.getByRole('spinbutton', { name: 'Slot 2' })).toHaveAttribute(
      'aria-invalid',
      'true',
    );
    await first.app.close();
    await expectNotes(await launch(), '12356 2 12356 12356');
  });
}

test('the daily is a few presses from the board on every device', async ({ launch }) => {
  const cabinet = await launch(SEED);
  const { page } = cabinet;
  const stick = await FakePad.connect(cabinet, 'one-button stick on axes 0 and 1');
  const pad = await FakePad.connect(cabinet, 'standard d-pad', 2);
  const waysToDaily = [
    [() => cabinet.press('d')],
    [() => pad.press(9), () => cabinet.choose(['Daily'], pad.press)],
    [() => stick.openMenu(), () => cabinet.choose(['Daily'], stick.press)],
    [
      () => page.mouse.click(640, 300, { button: 'right' }),
      () => clickPaper(cabinet, 'spectrum', 6, 12),
    ],
  ];
  for (const presses of waysToDaily) {
    for (const press of presses) await press();
    await expect(cabinet.board).toHaveAttribute('data-day');
    await cabinet.press('c');
    await expect(cabinet.board).not.toHaveAttribute('data-day');
  }
});

test('Z fills the window with the tube, and a win comes to rest by itself', async ({ launch }) => {
  const cabinet = await launch(SEED, ...WITHOUT_WEBGL);
  await cabinet.press('z');
  await expect
    .poll(() => cabinet.tube.boundingBox())
    .toEqual({ x: 0, y: 0, width: 1280, height: 800 });
  await cabinet.guess(SECRET);
  const { rgb } = await readTube(cabinet);
  const [red, green, blue] = rgb(40, 400);
  expect(green).toBeGreaterThan(3 * Math.max(red, blue));
});
