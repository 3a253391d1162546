import { readTube } from './support/pixels';
import {
  expect,
  expectRows,
  FORCING_WEBGL,
  ORIGINAL,
  SEED,
  test,
  WITH_WEBGL,
} from './support/test';

test('a lost context drops to 2D in mid-game', async ({ launch, profile }) => {
  profile.withSettings({ reducedMotion: true });
  const cabinet = await launch(SEED, ORIGINAL, ...WITH_WEBGL);
  await cabinet.guess('1122');
  await expect(cabinet.main).toHaveAttribute('data-renderer', 'webgl');
  await cabinet.tube.evaluate((canvas) =>
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await expect(cabinet.main).toHaveAttribute('data-renderer', '2d');
  await cabinet.guess('3344');
  await expectRows(cabinet, ['1122 2,0', '3344 0,0']);
  const tube = await readTube(cabinet);
  expect(tube.rgb(35, tube.height >> 1)[2]).toBeGreaterThan(100);
});

test("WebGL comes back after the GPU's process is killed", async ({ launch, profile }) => {
  profile.withSettings({ reducedMotion: true });
  const cabinet = await launch(SEED, ORIGINAL, ...WITH_WEBGL);
  const lost = await cabinet.tube.elementHandle();
  await cabinet.app.evaluate(({ app }) =>
    process.kill(app.getAppMetrics().find(({ type }) => type === 'GPU').pid, 'SIGKILL'),
  );
  await expect.poll(() => lost.evaluate((canvas) => canvas.isConnected)).toBe(false);
  await expect(cabinet.main).toHaveAttribute('data-renderer', 'webgl', { timeout: 60_000 });
  const tube = await readTube(cabinet);
  expect(tube.rgb(35, tube.height >> 1)[2]).toBeGreaterThan(100);
});

/** Makes each frame take the GPU 150 ms, and counts those that the game sees finished. */
const slowGpu = (cabinet) =>
  cabinet.tube.evaluateHandle((canvas) => {
    const gl = canvas.getContext('webgl2');
    const frames = { finished: 0 };
    let busyUntil = 0;
    const fenceSync = gl.fenceSync.bind(gl);
    gl.fenceSync = (...args) => {
      busyUntil = Math.max(busyUntil, performance.now()) + 150;
      return Object.assign(fenceSync(...args), { doneAt: busyUntil });
    };
    gl.getSyncParameter = ({ doneAt }) => {
      if (performance.now() < doneAt) return gl.UNSIGNALED;
      frames.finished++;
      return gl.SIGNALED;
    };
    return frames;
  });

test('a GPU that stays too slow steps down to 2D, and is tried again later', async ({
  launch,
  profile,
}) => {
  profile.withSettings({ reducedMotion: true });
  const cabinet = await launch(SEED, ...FORCING_WEBGL);
  await expect(cabinet.main).toHaveAttribute('data-renderer', 'webgl');
  await slowGpu(cabinet);
  await cabinet.page.keyboard.down('ArrowUp');
  await expect(cabinet.main).toHaveAttribute('data-renderer', '2d', { timeout: 60_000 });
  await cabinet.page.keyboard.up('ArrowUp');

  await cabinet.page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 10 * 60_000;
  });
  await cabinet.press('ArrowUp');
  await expect(cabinet.main).toHaveAttribute('data-renderer', 'webgl');
});

test('switches of machine that keep the GPU busy do not step down', async ({ launch, profile }) => {
  profile.withSettings({ reducedMotion: true });
  const cabinet = await launch(SEED, ...FORCING_WEBGL);
  const frames = await slowGpu(cabinet);
  // Each step down is judged on nine frames, so this is enough for both.
  const SWITCHES = 26;
  for (let done = 0; done < SWITCHES; done++) {
    await cabinet.press('F2');
    await cabinet.settled(0);
  }
  await expect
    .poll(() => frames.evaluate(({ finished }) => finished))
    .toBeGreaterThanOrEqual(SWITCHES);
  await expect(cabinet.main).toHaveAttribute('data-renderer', 'webgl');
});

test('a slow GPU steps down although each frame changes the raster', async ({
  launch,
  profile,
}) => {
  profile.withSettings({ reducedMotion: true });
  const cabinet = await launch(SEED, ORIGINAL, ...FORCING_WEBGL);
  await expect(cabinet.main).toHaveAttribute('data-renderer', 'webgl');
  await slowGpu(cabinet);
  await expect
    .poll(
      async () => {
        await cabinet.press('Escape');
        await cabinet.settled(0);
        return cabinet.main.getAttribute('data-renderer');
      },
      { intervals: [0], timeout: 60_000 },
    )
    .toBe('2d');
});

test('--full-effect keeps WebGL on a GPU that stays too slow', async ({ launch, profile }) => {
  profile.withSettings({ reducedMotion: true });
  const cabinet = await launch(SEED, ...FORCING_WEBGL, '--full-effect');
  const frames = await slowGpu(cabinet);
  await cabinet.page.keyboard.down('ArrowUp');
  // Each step down is judged on nine frames, so both would have come by now.
  await expect
    .poll(() => frames.evaluate(({ finished }) => finished), { timeout: 60_000 })
    .toBeGreaterThan(30);
  await expect(cabinet.main).toHaveAttribute('data-renderer', 'webgl');
});
