/** The box round each patch of touching pixels that pass the test, leaving out specks. */
export function patchesOf({ width, height, rgb }, isIn) {
  const unvisited = new Set();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (isIn(rgb(x, y))) unvisited.add(y * width + x);
  }
  const patches = [];
  for (const first of unvisited) {
    const patch = [first];
    unvisited.delete(first);
    for (const at of patch) {
      // Two lines up and down, so that the dark between scanlines does not part a patch.
      for (const step of [1, -1, width, -width, 2 * width, -2 * width]) {
        if (unvisited.delete(at + step)) patch.push(at + step);
      }
    }
    const extent = (values) => Math.max(...values) - Math.min(...values) + 1;
    const [xs, ys] = [patch.map((at) => at % width), patch.map((at) => Math.floor(at / width))];
    if (patch.length > 200)
      patches.push({ x: Math.min(...xs), width: extent(xs), height: extent(ys) });
  }
  return patches;
}
