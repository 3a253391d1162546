import { PNG } from 'pngjs';

/** What is really on the screen in an element's place. */
export async function readPixels(locator) {
  const { width, height, data } = PNG.sync.read(await locator.screenshot());
  const rgb = (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
  return { width, height, data, rgb, hex: (x, y) => Buffer.from(rgb(x, y)).toString('hex') };
}

/** The tube's pixels, once it has stopped moving. */
export async function readTube(cabinet) {
  await cabinet.settled();
  return readPixels(cabinet.tube);
}

export const grey = ([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b;

export const CURVATURES = { monitor: 0.025, television: 0.055, worn: 0.085 };

/** Those of the Original layout. */
export const RASTERS = {
  spectrum: { width: 320, height: 240, left: 32, cell: 8 },
  atari: { width: 376, height: 240, left: 28, cell: 16 },
};

/**
 * Where a framebuffer position shows, in shares of the tube, found by undoing the curve. `aspect` is
 * the tube's, which in a close-up is the window's.
 */
export function shareOf(machine, x, y, curvature, aspect = 4 / 3) {
  const { width, height } = RASTERS[machine];
  const [across, down] = [Math.min(1, 4 / 3 / aspect), Math.min(1, aspect / (4 / 3))];
  const target = [((2 * x) / width - 1) * across, ((2 * y) / height - 1) * down];
  let [u, v] = target;
  for (let round = 0; round < 20; round++) {
    [u, v] = [
      target[0] / (1 + curvature * (across * v) ** 2),
      target[1] / (1 + curvature * (down * u) ** 2),
    ];
  }
  return [(u + 1) / 2, (v + 1) / 2];
}

export async function clickTube(cabinet, machine, x, y, curvature = CURVATURES.television) {
  // A click means what is showing, so the last change must have been drawn.
  await cabinet.settled(0);
  const box = await cabinet.tube.boundingBox();
  const [across, down] = shareOf(machine, x, y, curvature, box.width / box.height);
  await cabinet.page.mouse.click(box.x + across * box.width, box.y + down * box.height);
}

/** How far the scanlines' contrast comes and goes down a column of brightnesses: 0 is even, and 1 is to nothing. */
export function bandingOf(column, pixelsPerLine) {
  const reach = Math.ceil(3 * pixelsPerLine);
  const bell = Array.from({ length: 2 * reach + 1 }, (_, at) =>
    Math.exp(-0.5 * ((at - reach) / (0.8 * pixelsPerLine)) ** 2),
  );
  const steps = column.slice(1).map((value, at) => (value - column[at]) / (value + column[at]));
  const contrasts = steps
    .slice(2 * reach)
    .map((_, start) =>
      Math.sqrt(bell.reduce((sum, weight, at) => sum + weight * steps[start + at] ** 2, 0)),
    );
  return 1 - Math.min(...contrasts) / Math.max(...contrasts);
}
