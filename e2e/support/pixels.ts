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

export const RASTERS = {
  spectrum: { width: 320, height: 240, left: 32, cell: 8 },
  atari: { width: 376, height: 240, left: 28, cell: 16 },
};

/** Where a framebuffer position shows, in shares of the tube, found by undoing the curve. */
export function shareOf(machine, x, y, curvature) {
  const { width, height } = RASTERS[machine];
  const target = [(2 * x) / width - 1, (2 * y) / height - 1];
  let [u, v] = target;
  for (let round = 0; round < 20; round++) {
    [u, v] = [target[0] / (1 + curvature * v * v), target[1] / (1 + curvature * u * u)];
  }
  return [(u + 1) / 2, (v + 1) / 2];
}

export async function clickTube(cabinet, machine, x, y, curvature = 0) {
  // A click means what is showing, so the last change must have been drawn.
  await cabinet.settled(0);
  const box = await cabinet.tube.boundingBox();
  const [across, down] = shareOf(machine, x, y, curvature);
  await cabinet.page.mouse.click(box.x + across * box.width, box.y + down * box.height);
}
