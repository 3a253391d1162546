// A page's figures and its kit.
import { KIT_SIZE } from '../../../../src-shared/heist/kit';
import { range } from '../../../../src-shared/numbers';
import type { ToolId } from '../../../../src-shared/run-ids';
import type { Point, Rect } from '../../../model/framebuffer';
import type { HeistView } from '../../../model/heist-view';
import { say } from '../../../model/say';
import { CELL_HEIGHT, inset, inWholeCells, lineAt } from '../area';
import { drawing } from '../drawings';
import { widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import { paintPlate } from './surfaces';

const GAP = 8;

/** Two cells by two for each tool, and a dot for each that could still be carried. */
function paintKit(sheet: Sheet, kit: readonly ToolId[], { x, y }: Point): void {
  for (const pocket of range(KIT_SIZE)) {
    const tool = kit[pocket];
    const area = { ...sheet.cells(0, 0, 2, 2), x: x + 2 * pocket * sheet.skin.cellWidth, y };
    if (tool) sheet.draw(sheet.trueToShape(tool), area, 'accent');
    else sheet.draw(drawing('hole'), area, 'quiet');
  }
}

/** Side by side, three cells high. */
export function paintTakingsAcross(sheet: Sheet, heist: HeistView, area: Rect): void {
  const { skin } = sheet;
  let { x } = area;
  heist.figures.forEach(([name, value], index) => {
    const words = Math.max(widthOf(skin, name), widthOf(skin, value, 'tall'));
    const place = { ...area, x, width: inWholeCells(skin, words + GAP) };
    sheet.write(name, lineAt(place, 0), 'quiet');
    const ink = heist.isAlarmed && index === 0 ? 'alert' : 'heading';
    sheet.write(value, lineAt(place, CELL_HEIGHT, 2), ink, 'tall');
    x += place.width;
  });
  if (heist.scene === 'street' && heist.kit.length === 0) return;
  const width = 2 * KIT_SIZE * skin.cellWidth;
  sheet.write(say.run.kit.title, lineAt({ ...area, x, width }, 0), 'quiet');
  paintKit(sheet, heist.kit, { x, y: area.y + CELL_HEIGHT });
}

/** One under another on a plate, with the kit at its foot. */
export function paintTakingsDown(sheet: Sheet, { figures, kit }: HeistView, area: Rect): void {
  const { skin } = sheet;
  const PITCH = 17;
  const ink = paintPlate(sheet, 'hoarding', area);
  const face = inset(area, 4, 2);
  figures.forEach(([name, value], index) => {
    const line = lineAt(face, index * PITCH, 2);
    const isOnOneLine = widthOf(skin, name) + GAP + widthOf(skin, value, 'tall') <= line.width;
    sheet.write(name, isOnOneLine ? line : lineAt(line, 0), ink);
    if (isOnOneLine) sheet.writeRight(value, line, ink, 'tall');
    else sheet.writeRight(value, lineAt(line, CELL_HEIGHT), ink);
  });
  kit.forEach((tool, index) => {
    const width = Math.floor(face.width / kit.length);
    const line = lineAt(face, face.height - 2 * CELL_HEIGHT, 2);
    sheet.draw(sheet.trueToShape(tool), { ...line, x: line.x + index * width, width }, ink);
  });
}
