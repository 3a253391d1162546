import { grey, RASTERS, readPixels, readTube, shareOf } from './support/pixels';
import {
  expect,
  expectRows,
  FORCING_WEBGL,
  MACHINES,
  SEED,
  test,
  WITH_WEBGL,
  WITHOUT_WEBGL,
} from './support/test';

const RENDERERS = { webgl: WITH_WEBGL, '2d': WITHOUT_WEBGL };
const CURVATURES = { Monitor: 0.025, Television: 0.055, Worn: 0.085 };

for (const [renderer, flags] of Object.entries(RENDERERS)) {
  test(`Off shows the Spectrum's cells exactly in ${renderer}`, async ({ launch, profile }) => {
    profile.withSettings({ preset: 'off', reducedMotion: true });
    const cabinet = await launch(SEED, ...flags);
    await cabinet.guess('1234', '5662');
    const tube = await readTube(cabinet);
    await expect(cabinet.main).toHaveAttribute('data-renderer', renderer);

    const scale = Math.round(tube.height / 240);
    const [left, top] = [(tube.width - 256 * scale) >> 1, (tube.height - 192 * scale) >> 1];
    const at = (column, row, x = 0, y = 0) =>
      tube.hex(left + (column * 8 + x) * scale, top + (row * 8 + y) * scale);
    expect([at(3, 2), at(4, 2), at(5, 2), at(6, 2), at(3, 4), at(4, 4)]).toEqual([
      '0000d7',
      'd70000',
      'd700d7',
      '00d700',
      '00d7d7',
      'd7d700',
    ]);
    expect([at(9, 2), at(9, 2, 1, 1), at(9, 2, 7, 7)]).toEqual(['ffffff', '000000', 'ffffff']);
    expect(new Set(tube.data)).toEqual(new Set([0, 0xd7, 0xff]));
  });

  for (const machine of MACHINES) {
    test(`in grey, symbols, marks and the active slot differ in every preset: ${machine}, ${renderer}`, async ({
      launch,
      profile,
    }) => {
      profile.withSettings({ preset: 'monitor', reducedMotion: true, machine });
      const cabinet = await launch(SEED, ...flags);
      await cabinet.guess('1234', '5662', '6215');
      await cabinet.press('ArrowRight');
      const { left, cell } = RASTERS[machine];
      const [first, pitch, exact, near] = machine === 'spectrum' ? [3, 2, 9, 11] : [5, 1, 11, 12];
      const places = [
        [0, 1],
        [1, 1],
        [2, 1],
        [3, 1],
        [0, 2],
        [1, 2],
        [1, 4],
        [2, 4],
      ].map(([slot, row]) => [first + slot, row]);

      for (const curvature of Object.values(CURVATURES)) {
        const tube = await readTube(cabinet);
        const shapes = [...places, [exact, 3], [near, 3]].map(([column, row]) => {
          const greys = Array.from({ length: 64 }, (_, dot) => {
            const x = left + (column + ((dot % 8) + 0.5) / 8) * cell;
            const y = 24 + (row * pitch + ((dot >> 3) + 0.5) / 8) * cell;
            const [across, down] = shareOf(machine, x, y, renderer === 'webgl' ? curvature : 0);
            const sample = (shift) =>
              grey(
                tube.rgb(Math.floor(across * tube.width), Math.floor(down * tube.height + shift)),
              );
            return (sample(-0.5) + sample(0.5)) / 2;
          });
          return greys;
        });
        const clearlyDifferentDots = (a, b) =>
          a.filter((value, dot) => Math.abs(value - b[dot]) > 50).length;
        const differences = shapes.flatMap((a, index) =>
          shapes.slice(index + 1).map((b) => clearlyDifferentDots(a, b)),
        );
        expect(Math.min(...differences)).toBeGreaterThanOrEqual(6);

        await cabinet.press('Escape');
        await cabinet.choose(['Settings', 'Picture']);
        await cabinet.press('Escape', 'Escape');
      }
      await expect(cabinet.main).toHaveAttribute('data-renderer', renderer);
    });
  }

  test(`scanlines show at 1280x800, and can be turned down to none, in ${renderer}`, async ({
    launch,
    profile,
  }) => {
    profile.withSettings({ reducedMotion: true });
    const cabinet = await launch(...flags);
    const contrast = async () => {
      const tube = await readTube(cabinet);
      const border = Array.from({ length: 24 }, (_, y) => tube.rgb(35, 250 + y)[2]);
      return 1 - Math.min(...border) / Math.max(...border);
    };
    expect(await contrast()).toBeGreaterThan(0.2);
    await cabinet.press('Escape');
    await cabinet.choose(['Settings', ...Array(6).fill('Scanlines')]);
    expect(await contrast()).toBeLessThan(0.03);
  });
}

test('a lost context drops to 2D in mid-game', async ({ launch, profile }) => {
  profile.withSettings({ reducedMotion: true });
  const cabinet = await launch(SEED, ...WITH_WEBGL);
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
  const cabinet = await launch(SEED, ...WITH_WEBGL);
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

test('the tube and its reflection change without the cabinet being painted again', async ({
  launch,
}) => {
  const cabinet = await launch(SEED, ...WITH_WEBGL);
  const devtools = await cabinet.page.context().newCDPSession(cabinet.page);
  let layered = [];
  devtools.on('LayerTree.layerTreeDidChange', ({ layers = [] }) => {
    layered = layers.map((layer) => layer.backendNodeId);
  });
  await devtools.send('LayerTree.enable');
  await cabinet.press('1');
  const { root } = await devtools.send('DOM.getDocument');
  for (const selector of ['[data-tube]', '.reflection']) {
    const { nodeId } = await devtools.send('DOM.querySelector', { nodeId: root.nodeId, selector });
    const { node } = await devtools.send('DOM.describeNode', { nodeId });
    await expect.poll(() => layered, selector).toContain(node.backendNodeId);
  }
});

test('the canvas follows the pixel ratio, and the close-up fills the window', async ({
  launch,
}) => {
  const cabinet = await launch(...WITHOUT_WEBGL);
  const devtools = await cabinet.page.context().newCDPSession(cabinet.page);
  const pixelsPerPoint = () =>
    cabinet.tube.evaluate((canvas) => canvas.height / canvas.getBoundingClientRect().height);
  for (const deviceScaleFactor of [1, 1.25, 2]) {
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width: 1000,
      height: 600,
      deviceScaleFactor,
      mobile: false,
    });
    await expect.poll(pixelsPerPoint).toBeCloseTo(deviceScaleFactor, 3);
  }
  await cabinet.press('Escape');
  await cabinet.choose(['Settings', 'Close-up']);
  await expect
    .poll(() => cabinet.tube.boundingBox())
    .toEqual({ x: 100, y: 0, width: 800, height: 600 });
});

test('a board left alone stops drawing, and hides the pointer', async ({ launch }) => {
  const cabinet = await launch(SEED);
  const cursor = () => cabinet.tube.evaluate((canvas) => getComputedStyle(canvas).cursor);
  await cabinet.page.mouse.move(600, 100);
  expect(await cursor()).not.toBe('none');
  await cabinet.guess('1122');
  await cabinet.settled();
  expect(await cabinet.page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect.poll(cursor).toBe('none');
});

test('the first frame is the whole cabinet, with nothing still to load', async ({ launch }) => {
  const { page } = await launch();
  const fetchedAtMount = new Set();
  const fetched = new Set();
  page.on('requestfinished', (request) => fetched.add(request.url()));
  await page.exposeFunction('noteMount', () => fetched.forEach((url) => fetchedAtMount.add(url)));
  await page.addInitScript(() => {
    window.firstFrame = new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector('[data-tube]')) return;
        window.noteMount();
        observer.disconnect();
        resolve({
          keys: document.querySelectorAll('[data-key]').length,
          fonts: [...new Set(Array.from(document.fonts, ({ status }) => status))],
        });
      }).observe(document, { childList: true, subtree: true });
    });
  });
  await page.reload();
  expect(await page.evaluate(() => window.firstFrame)).toEqual({ keys: 40, fonts: ['loaded'] });
  expect([...fetchedAtMount].filter((url) => url.endsWith('.png'))).toHaveLength(3);
});

test("a system's forced colours leave the cabinet as it is", async ({ launch, profile }) => {
  profile.withSettings({ reducedMotion: true });
  const cabinet = await launch(...WITHOUT_WEBGL);
  const controls = cabinet.page.getByRole('region', { name: 'Cabinet controls' });
  const usual = await readPixels(controls);
  await cabinet.page.emulateMedia({ forcedColors: 'active' });
  expect((await readPixels(controls)).data.equals(usual.data)).toBe(true);
});
