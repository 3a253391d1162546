// The dial's wheel: each symbol lies the way that the right stick must be pushed for it.
import type { BoardView } from '../../../model/board-view';
import type { Point, Rect } from '../../../model/framebuffer';
import { kept } from '../kept';
import type { Sheet } from '../sheet';
import { spriteOf, type Sprite } from '../sprite';
import { placeMark } from './pieces';

export const WHEEL_CELLS = 5;
/** In cells. Rounded, it gives each of up to ten symbols a cell on the wheel's edge. */
const TOKEN_RADIUS = 2.3;
const HUB_CELLS = 3;

function directionOf(symbol: number, count: number): Point {
  const angle = (2 * Math.PI * (symbol - 1)) / count;
  return { x: Math.sin(angle), y: -Math.cos(angle) };
}

/** The stick from above: a ring, and a knob that leans towards the aim. */
const hubSprite = kept((width: number, height: number, aimX: number, aimY: number): Sprite =>
  spriteOf({ width, height }, (column, line) => {
    const x = (2 * column + 1) / width - 1;
    const y = (2 * line + 1) / height - 1;
    const isRing = Math.abs(Math.hypot(x, y) - 0.82) < 0.05;
    return isRing || Math.hypot(x - aimX * 0.6, y - aimY * 0.6) < 0.36;
  }),
);

/** `corner` is on the edge of a cell. */
export function paintWheel(sheet: Sheet, { palette, dial }: BoardView, corner: Point): void {
  const { skin } = sheet;
  const cellsAt = (column: number, row: number, size: number): Rect => {
    const area = sheet.cells(column, row, size, size);
    return { ...area, x: corner.x + area.x, y: corner.y + area.y };
  };
  const hub = cellsAt(1, 1, HUB_CELLS);
  const aim = dial?.aimed ? directionOf(dial.aimed, palette.length) : { x: 0, y: 0 };
  const sprite = hubSprite(hub.width, hub.height, aim.x, aim.y);
  sheet.place([{ sprite, paint: skin.inks.plain }], hub, 'drawing', 'wheel');

  palette.forEach(({ piece }, index) => {
    const { x, y } = directionOf(index + 1, palette.length);
    const area = cellsAt(2 + Math.round(x * TOKEN_RADIUS), 2 + Math.round(y * TOKEN_RADIUS), 1);
    if (piece.kind === 'symbol') sheet.place(skin.token(piece.symbol), area);
    else if (piece.kind === 'mark') placeMark(sheet, piece.mark, area);
  });
}
