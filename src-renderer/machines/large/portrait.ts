// A face, and the bubble that it speaks in.
import { range } from '../../../src-shared/numbers';
import type { Point, Rect } from '../../model/framebuffer';
import type { Face } from '../../model/rival-view';
import { CELL_HEIGHT, indented, inset, lineAt } from './area';
import { linesOf } from './lettering';
import type { PortraitSize } from './poster/portraits';
import type { Sheet } from './sheet';

/** `at` is the corner of a cell. Returns the area that it takes. */
export function paintPortrait(
  sheet: Sheet,
  { sitter, mood }: Face,
  size: PortraitSize,
  { x, y }: Point,
): Rect {
  const area = { ...sheet.cells(0, 0, size, size), x, y };
  for (const layer of sheet.skin.illustration.portrait(sitter, mood, size))
    sheet.stamp(layer, area);
  sheet.figures.push({ ...area, kind: 'drawing', name: `${sitter} ${mood}` });
  return area;
}

/** From one edge of the paper to the other, at the height of `line`. Returns the part of `line` that is beside the face. */
export function paintSpotlight(sheet: Sheet, { sitter, mood }: Face, line: Rect): Rect {
  const portrait = { ...line, width: 8 * sheet.skin.cellWidth };
  for (const layer of sheet.skin.illustration.spotlight(sitter, mood))
    sheet.stamp(layer, { x: 0, y: line.y });
  sheet.figures.push({ ...portrait, kind: 'drawing', name: `${sitter} ${mood}` });
  return indented(line, portrait.width + sheet.skin.cellWidth);
}

/** In pixels. */
const TAIL = 4;
const PADDING = 3;
const LEADING = 9;

/** In `room`, which is whole cells, with its tail to a speaker on its left or above it. */
export function paintBubble(
  sheet: Sheet,
  words: string,
  room: Rect,
  speaker: 'left' | 'above' | 'above-right',
): void {
  const isBeside = speaker === 'left';
  const widest = isBeside ? indented(room, TAIL + 1) : room;
  const lines = linesOf(sheet.skin, words, widest.width - 2 * PADDING);
  const height = lines.length * LEADING + PADDING;
  const free = room.height - height;
  const bubble = { ...widest, y: room.y + (isBeside ? free >> 1 : Math.min(TAIL, free)), height };
  if (free < 0) sheet.leftOut.push(words);
  sheet.slab(bubble, 'bright');
  const tailX =
    bubble.x +
    (speaker === 'above' ? 3 * sheet.skin.cellWidth : bubble.width - 4 * sheet.skin.cellWidth);
  for (const step of range(isBeside ? TAIL : bubble.y - room.y)) {
    const length = TAIL - step;
    const strip = isBeside
      ? { x: bubble.x - 1 - step, y: bubble.y + (height >> 1) - 2 + step, width: 1, height: length }
      : { x: tailX, y: bubble.y - 1 - step, width: 2 * length, height: 1 };
    sheet.fill(strip, 'bright');
  }
  const top = (height - (lines.length - 1) * LEADING - CELL_HEIGHT) >> 1;
  lines.forEach((line, at) =>
    sheet.writeCentred(line, lineAt(inset(bubble, PADDING, 0), top + at * LEADING), 'ground'),
  );
}
