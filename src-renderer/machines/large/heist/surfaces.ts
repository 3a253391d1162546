import type { Rect } from '../../../model/framebuffer';
import { bottomOf, rightOf } from '../area';
import type { Paint } from '../art';
import { keptLayout } from '../kept';
import type { Sheet } from '../sheet';
import type { Skin } from '../skin';
import { spriteOf, type Sprite } from '../sprite';
import type { SurfaceName } from './scenery';

const patternOf = keptLayout(({ scenery }: Skin, name: string, size: string): Sprite => {
  const [width = 0, height = 0] = size.split('x').map(Number);
  const { pattern } = scenery.surfaces[name as SurfaceName];
  return spriteOf({ width, height }, (x, y) => pattern?.isInk(x, y) ?? false);
});

/** Returns the ink for whatever stands on it. */
export function paintSurface(sheet: Sheet, name: SurfaceName, area: Rect): Paint {
  const { paper, ink, pattern } = sheet.skin.scenery.surfaces[name];
  sheet.fill(area, paper);
  if (pattern) {
    const sprite = patternOf(sheet.skin, name, `${area.width}x${area.height}`);
    sheet.stamp({ sprite, paint: pattern.paint }, area);
  }
  return ink;
}

/** Makes way for a drawing, on a machine that cannot show one over a pattern. */
export function clearBehind(sheet: Sheet, area: Rect): void {
  if (sheet.skin.scenery.hasColourClash) paintSurface(sheet, 'alcove', area);
}

/** A surface with a line round it. */
export function paintPlate(sheet: Sheet, name: SurfaceName, area: Rect): Paint {
  const ink = paintSurface(sheet, name, area);
  const { edge = ink } = sheet.skin.scenery.surfaces[name];
  for (const y of [area.y, bottomOf(area) - 1])
    sheet.fill({ x: area.x + 1, y, width: area.width - 2, height: 1 }, edge);
  for (const x of [area.x, rightOf(area) - 1])
    sheet.fill({ x, y: area.y + 1, width: 1, height: area.height - 2 }, edge);
  return ink;
}
