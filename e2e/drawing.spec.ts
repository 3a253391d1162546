// When the window is drawn, and at what size.
import { readPixels } from './support/pixels';
import { expect, SEED, test, WITH_WEBGL, WITHOUT_WEBGL } from './support/test';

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
    .toEqual({ x: 0, y: 0, width: 1000, height: 600 });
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

for (const [language, beyondLatin1] of [
  ['es', 'unloaded'],
  ['pl', 'loaded'],
]) {
  test(`the first frame is the whole cabinet, with nothing still to load: ${language}`, async ({
    launch,
  }) => {
    const { page } = await launch(`--lang=${language}`);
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
            fonts: Array.from(document.fonts, ({ status }) => status),
          });
        }).observe(document, { childList: true, subtree: true });
      });
    });
    await page.reload();
    // Three faces, and then each one's letters beyond Latin-1.
    const fonts = [...Array(3).fill('loaded'), ...Array(3).fill(beyondLatin1)];
    expect(await page.evaluate(() => window.firstFrame)).toEqual({ keys: 40, fonts });
    expect([...fetchedAtMount].filter((url) => url.endsWith('.png'))).toHaveLength(3);
  });
}

test("a system's forced colours leave the cabinet as it is", async ({ launch, profile }) => {
  profile.withSettings({ reducedMotion: true });
  const cabinet = await launch(...WITHOUT_WEBGL);
  const controls = cabinet.page.getByRole('region', { name: 'Cabinet controls' });
  const usual = await readPixels(controls);
  await cabinet.page.emulateMedia({ forcedColors: 'active' });
  expect((await readPixels(controls)).data.equals(usual.data)).toBe(true);
});
