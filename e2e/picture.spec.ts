import { openLab } from './support/open-lab';
import {
  bandingOf,
  clickTube,
  CURVATURES,
  grey,
  RASTERS,
  readTube,
  shareOf,
} from './support/pixels';
import {
  expect,
  expectDraft,
  MACHINES,
  ORIGINAL,
  RENDERERS,
  SEED,
  test,
  WITH_WEBGL,
  WITHOUT_WEBGL,
} from './support/test';

/** 16:10, 16:9, 21:9 and portrait. Each fits the picture at a whole scale, so Off places it as the others do. */
const WINDOWS = [
  { width: 1152, height: 720 },
  { width: 1280, height: 720 },
  { width: 1120, height: 480 },
  { width: 640, height: 1000 },
];

for (const [renderer, flags] of Object.entries(RENDERERS)) {
  test(`Off shows the Spectrum's cells exactly in ${renderer}`, async ({ launch, profile }) => {
    profile.withSettings({ preset: 'off', reducedMotion: true });
    const cabinet = await launch(SEED, ORIGINAL, ...flags);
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
      const cabinet = await launch(SEED, ORIGINAL, ...flags);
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
            const [across, down] = shareOf(machine, x, y, curvature);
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
    const cabinet = await launch(ORIGINAL, ...flags);
    const contrast = async () => {
      const tube = await readTube(cabinet);
      const border = Array.from({ length: 24 }, (_, y) => tube.rgb(18, 250 + y)[2]);
      return 1 - Math.min(...border) / Math.max(...border);
    };
    expect(await contrast()).toBeGreaterThan(0.2);
    await cabinet.press('Escape');
    await cabinet.choose(['Settings', ...Array(6).fill('Scanlines')]);
    expect(await contrast()).toBeLessThan(0.03);
  });

  test(`the Atari's blue has no bands at the usual sizes, in ${renderer}`, async ({
    launch,
    profile,
  }) => {
    profile.withSettings({ reducedMotion: true, machine: 'atari' });
    const cabinet = await launch(ORIGINAL, ...flags);
    for (const size of [
      { width: 1280, height: 800 },
      { width: 1600, height: 900 },
      { width: 1920, height: 1080 },
    ]) {
      await cabinet.emulateSize(size);
      const tube = await readTube(cabinet);
      // The text window's left margin has no words in it.
      const [across, down] = shareOf('atari', 37, 165, CURVATURES.television);
      const [x, top] = [Math.round(across * tube.width), Math.round(down * tube.height)];
      const blues = Array.from({ length: tube.height / 6 }, (_, y) => tube.rgb(x, top + y)[2]);
      expect(Math.min(...blues)).toBeGreaterThan(60);
      expect(bandingOf(blues, tube.height / 240), `at ${size.height}`).toBeLessThan(0.1);
    }
  });

  for (const [preset, curvature] of [
    ['off', 0],
    ['worn', 2 * CURVATURES.worn],
  ]) {
    test(`the close-up's border reaches every edge of any window, and clicks land: ${preset}, ${renderer}`, async ({
      launch,
      profile,
    }) => {
      profile.withSettings({ preset, curvature: 10, closeUp: true, reducedMotion: true });
      const cabinet = await launch(SEED, ORIGINAL, ...flags);
      for (const [index, size] of WINDOWS.entries()) {
        await cabinet.emulateSize(size);
        await expect.poll(() => cabinet.tube.boundingBox()).toEqual({ x: 0, y: 0, ...size });
        const tube = await readTube(cabinet);
        const [right, bottom] = [tube.width - 1, tube.height - 1];
        const rim = [
          [0, 0],
          [right >> 1, 0],
          [right, 0],
          [0, bottom >> 1],
          [right, bottom >> 1],
          [0, bottom],
          [right >> 1, bottom],
          [right, bottom],
        ];
        for (const [x, y] of rim) {
          const [red, , blue] = tube.rgb(x, y);
          expect(blue - red, `${x},${y} of ${size.width}x${size.height}`).toBeGreaterThan(40);
        }
        await clickTube(cabinet, 'spectrum', 36 + 8 * (3 + index), 28 + 8 * 2, curvature);
        await expectDraft(cabinet, '1'.repeat(index + 1).padEnd(4, '.'));
      }
    });
  }
}

test('both painters bend the paper alike, as far as the setting says', async ({
  launch,
  profile,
}) => {
  profile.withSettings({ preset: 'monitor', curvature: 10, reducedMotion: true });
  for (const flags of Object.values(RENDERERS)) {
    const cabinet = await launch(SEED, ORIGINAL, ...flags);
    const tube = await readTube(cabinet);
    for (const line of [36, 120, 196]) {
      const [across, down] = shareOf('spectrum', 32, line, 2 * CURVATURES.monitor);
      const [x, y] = [Math.round(across * tube.width), Math.round(down * tube.height)];
      const blueAt = (column) => tube.rgb(column, y)[2] + tube.rgb(column, y + 1)[2];
      expect(blueAt(x - 2)).toBeGreaterThan(2 * blueAt(x + 1));
    }
    await cabinet.app.close();
  }
});

test('in 2D, what was drawn change by change is what a whole frame shows', async ({
  launch,
  profile,
}) => {
  profile.withSettings({ preset: 'worn', curvature: 10, glow: 10, reducedMotion: true });
  const cabinet = await launch(SEED, ...WITHOUT_WEBGL);
  for (const key of ['1', '2', 'ArrowUp', 'ArrowRight', 'Backspace', '3', '4', '5']) {
    await cabinet.press(key);
    await cabinet.settled(0);
  }
  const pieced = await readTube(cabinet);
  await cabinet.tube.dispatchEvent('contextrestored');
  const whole = await readTube(cabinet);
  const worst = whole.data.reduce(
    (most, byte, at) => Math.max(most, Math.abs(byte - pieced.data[at])),
    0,
  );
  expect(worst).toBe(0);
});

/** Draws flat fields through the real shaders, and gives the blue of the last one's middle row and of a column. */
function shadeFields({ preset, fields }) {
  const { lab } = window;
  const [width, height] = [693, 520];
  const gl = new OffscreenCanvas(width, height).getContext('webgl2');
  const painter = new lab.WebGlPainter(gl);
  const rasters = {
    whole: { width: 376, height: 240, paper: { x: 28, y: 24, width: 320, height: 192 } },
    cropped: {
      width: 352,
      height: 210,
      paper: { x: 16, y: 9, width: 320, height: 192 },
      isCropped: true,
    },
  };
  const look = {
    ...lab.lookOf({ ...lab.DEFAULT_PREFERENCES, preset }, false),
    vignette: 0,
    glare: 0,
  };
  for (const [raster, paper] of fields) {
    const pixels = new lab.Framebuffer(rasters[raster]);
    pixels.fill(pixels.raster.paper, paper);
    painter.draw({
      pixels,
      look,
      signal: 'ntsc',
      deflection: lab.STEADY,
      afterglow: 0.5,
      isCloseUp: false,
    });
  }
  const blues = (x, y, across, down) => {
    const bytes = new Uint8Array(across * down * 4);
    gl.readPixels(x, y, across, down, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return [...bytes].filter((_, at) => at % 4 === 2);
  };
  return { row: blues(0, height / 2, width, 1), column: blues(100, 80, 1, 360) };
}

test('a cropped raster in WebGL', async ({ launch }) => {
  const cabinet = await launch(...WITH_WEBGL);
  await openLab(cabinet);
  const shade = (preset, ...fields) => cabinet.page.evaluate(shadeFields, { preset, fields });

  await test.step('has no bands', async () => {
    for (const preset of Object.keys(CURVATURES)) {
      const { column } = await shade(preset, ['cropped', 0x104a90]);
      expect(bandingOf(column, 520 / 210), preset).toBeLessThan(0.05);
    }
  });

  await test.step('fills the glass in sharp pixels, with one soft pixel at an edge', async () => {
    const { row } = await shade('off', ['cropped', 0x0000ff]);
    expect(row.filter((blue) => blue === 0xff)).toHaveLength(629);
    expect(row.filter((blue) => blue > 0)).toHaveLength(631);
  });

  await test.step('keeps no afterglow from when it was last shown', async () => {
    const { row } = await shade('worn', ['cropped', 0xffffff], ['whole', 0], ['cropped', 0]);
    expect(Math.max(...row)).toBe(0);
  });
});
