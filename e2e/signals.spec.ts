import { openLab } from './support/open-lab';
import { expect, test, WITH_WEBGL } from './support/test';

/** Puts a field through the real shaders, and gives the linear light of each output pixel in a strip. */
function shade({ scale, look = {}, preset = 'television', signal = 'pal', fills, then, strip }) {
  const { lab } = window;
  const [width, height] = [Math.round(320 * scale), Math.round(240 * scale)];
  const gl = new OffscreenCanvas(width, height).getContext('webgl2');
  const painter = new lab.WebGlPainter(gl);
  const pixels = new lab.Framebuffer({
    width: 320,
    height: 240,
    paper: { width: 256, height: 192 },
  });
  const plain = { curvature: 0, vignette: 0, glare: 0, ...look };
  const frame = {
    pixels,
    signal,
    deflection: lab.STEADY,
    look: { ...lab.lookOf({ ...lab.DEFAULT_PREFERENCES, preset }, false), ...plain },
  };
  for (const [areas, afterglow] of [[fills, 0], ...(then ? [then] : [])]) {
    pixels.fill({ x: 0, y: 0, width: 320, height: 240 }, 0);
    for (const [x, y, across, down, colour] of areas)
      pixels.fill({ x, y, width: across, height: down }, colour);
    painter.draw({ ...frame, afterglow });
  }

  const bytes = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  gl.getExtension('WEBGL_lose_context').loseContext();
  const linear = (byte) => (byte < 11 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const [x, y, across, down] = strip.map((length) => Math.round(length * scale));
  return Array.from({ length: down }, (_, row) =>
    Array.from({ length: across }, (_, column) => {
      const at = ((height - 1 - y - row) * width + x + column) * 4;
      return [...bytes.subarray(at, at + 3)].map(linear);
    }),
  );
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const rowMeans = (rows) => rows.map((row) => mean(row.flat()));
const field = (colour) => [[0, 0, 320, 240, colour]];

/** Slow changes of brightness down the picture, once the lines themselves are blurred away. */
function ripple(rows, scale) {
  const reach = Math.ceil(scale * 3);
  const bell = Array.from({ length: 2 * reach + 1 }, (_, n) =>
    Math.exp(-0.5 * ((n - reach) / (0.8 * scale)) ** 2),
  );
  const smooth = rows
    .slice(2 * reach)
    .map((_, start) => mean(bell.map((weight, n) => weight * rows[start + n])));
  return (Math.max(...smooth) - Math.min(...smooth)) / 2 / mean(smooth);
}

test('the real shaders', async ({ launch }) => {
  const cabinet = await launch(...WITH_WEBGL);
  await openLab(cabinet);
  const run = (options) => cabinet.page.evaluate(shade, options);

  await test.step('keep a flat field flat, within 2%, at awkward scales', async () => {
    for (const scale of [2.1, 3.1, 3.33]) {
      for (const [preset, colour] of [
        ['television', 0x404040],
        ['television', 0xffffff],
        ['monitor', 0xd7d7d7],
        ['worn', 0x0000d7],
      ]) {
        const rows = rowMeans(
          await run({ scale, preset, fills: field(colour), strip: [150, 40, 6, 160] }),
        );
        expect(ripple(rows, scale), `${preset} ${colour.toString(16)} at ${scale}`).toBeLessThan(
          0.02,
        );
        expect(Math.min(...rows) / Math.max(...rows)).toBeLessThan(0.7);
      }
    }
  });

  await test.step('widen the beam with brightness', async () => {
    const fill = async (colour) => {
      const rows = rowMeans(await run({ scale: 6, fills: field(colour), strip: [150, 100, 2, 4] }));
      return mean(rows) / Math.max(...rows);
    };
    expect(await fill(0xb0b0b0)).toBeGreaterThan((await fill(0x303030)) * 1.08);
  });

  await test.step('keep the mask in output pixels, and fade it with the scanlines when small', async () => {
    const stripes = async (scale) =>
      (
        await run({
          scale,
          look: { curvature: 0.08 },
          fills: field(0x909090),
          strip: [150, 120, 12, 2],
        })
      )[0];
    for (const scale of [2.1, 3.33]) {
      const strongest = (await stripes(scale)).map((rgb) => rgb.indexOf(Math.max(...rgb))).join('');
      expect(strongest).toMatch(/^(12|2)?(012)+(0|01)?$/);
    }
    const small = (await stripes(1.5)).flat();
    expect(Math.min(...small) / Math.max(...small)).toBeGreaterThan(0.97);
  });

  await test.step('bloom, persist, and bleed colour as each signal does', async () => {
    const block = [[100, 100, 40, 40, 0xff0000]];
    const beside = async (options, strip) =>
      mean((await run({ scale: 3, fills: block, strip, ...options })).flat().map(([red]) => red));
    expect(await beside({}, [143, 110, 2, 10])).toBeGreaterThan(0.005);
    expect(await beside({ look: { glow: 0 } }, [143, 110, 2, 10])).toBe(0);
    expect(await beside({ then: [[], 0.25] }, [110, 110, 4, 4])).toBeCloseTo(
      (await beside({}, [110, 110, 4, 4])) / 4,
      1,
    );

    const below = (signal) => beside({ signal, look: { glow: 0 } }, [110, 140.3, 10, 0.4]);
    const after = (signal) => beside({ signal, look: { glow: 0 } }, [140, 110, 1, 10]);
    expect(await below('pal')).toBeGreaterThan(2 * (await below('ntsc')));
    expect(await after('ntsc')).toBeGreaterThan(1.3 * (await after('pal')));
  });
});

test('an offline render of the marks has the right pitches', async ({ launch }) => {
  const cabinet = await launch();
  await openLab(cabinet);
  const heard = (machine) =>
    cabinet.page.evaluate(async (id) => {
      const { lab } = window;
      const rate = 48_000;
      const context = new OfflineAudioContext(1, rate, rate);
      const notes = lab
        .machineById(id)
        .notesFor({ kind: 'marks', score: { exact: 1, near: 1 }, pegs: 2, status: 'playing' });
      lab.startNotes(notes, lab.connectSpeaker(context));
      const samples = (await context.startRendering()).getChannelData(0);
      return [notes[0], notes.at(-1)].map(({ at, duration }) => {
        const rises = [];
        for (let n = Math.ceil((at + 1) * 48); n < (at + duration - 1) * 48; n++) {
          if (samples[n] < 0 && samples[n + 1] >= 0)
            rises.push(n + samples[n] / (samples[n] - samples[n + 1]));
        }
        return (rate * (rises.length - 1)) / (rises.at(-1) - rises[0]);
      });
    }, machine);

  for (const [machine, pitches] of [
    ['spectrum', [4699, 1480]],
    ['atari', [63_920 / 60, 63_920 / 164]],
  ]) {
    (await heard(machine)).forEach((hz, index) => expect(hz / pitches[index]).toBeCloseTo(1, 2));
  }
});
