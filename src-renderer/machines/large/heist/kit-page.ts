// The kit, opened at a safe: its pockets beside the board's rows, over words about the one selected.
import { KIT_SIZE } from '../../../../src-shared/heist/kit';
import { range } from '../../../../src-shared/numbers';
import type { BoardView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { say } from '../../../model/say';
import { textOn, type PageView } from '../../../model/view';
import type { Moment } from '../../display/moment';
import { bottomOf, CELL_HEIGHT, indented, inset, inWholeCells, lineAt, sliceOf } from '../area';
import { paintParagraphs } from '../board/coaching';
import { paintPlayArea } from '../board/paint-board';
import { LEADING, panelOf } from '../board/places';
import { itemPlate, itemsOf, paintPlateButton, type PageItem } from '../button';
import { dottedLine } from '../decor';
import type { Scale } from '../drawings';
import { HEADING_ROWS, paintHeading } from '../heading';
import { linesOf } from '../lettering';
import type { Sheet } from '../sheet';

/** In cells, from the largest. The words have the first claim on the room. */
const POCKET_ROWS = [5, 4, 3] as const;
const PICTURE_SCALES: Readonly<Record<number, Scale>> = { 5: 2, 4: 1.5, 3: 1 };
const BACK_ROWS = 2;
const PADDING = 3;

function paintPocket(sheet: Sheet, item: PageItem, area: Rect): void {
  if (!item.emblem) return;
  const ink = itemPlate(sheet, item, area);
  const picture = sheet.trueToShape(item.emblem, PICTURE_SCALES[area.height / CELL_HEIGHT]);
  sheet.draw(picture, { ...area, x: area.x + PADDING, width: picture.width }, ink);
  const words = inset(indented(area, picture.width + PADDING), PADDING, 0);
  const isRoomy = area.height > 3 * CELL_HEIGHT;
  const name = lineAt(words, (area.height - (isRoomy ? 26 : 19)) >> 1, isRoomy ? 2 : 1);
  sheet.write(item.label, name, ink, isRoomy ? 'tall' : 'small');
  sheet.write(item.value ?? '', lineAt(name, name.height + 2), ink);
}

function paintEmptyPocket(sheet: Sheet, area: Rect): void {
  const paint = sheet.paintOf('quiet');
  const face = inset(area, 1, 2);
  for (const height of [1, face.height]) dottedLine(sheet, { ...face, height }, paint);
  for (const step of range(face.height >> 1))
    for (const x of [face.x, face.x + face.width - 1])
      sheet.fill({ x, y: face.y + 2 * step, width: 1, height: 1 }, paint);
  sheet.writeCentred(say.run.kit.emptyPocket, face, paint);
}

export function paintKitPage(sheet: Sheet, view: PageView, board: BoardView, moment: Moment): void {
  const { skin } = sheet;
  const panel = panelOf(sheet, board);
  const x = inWholeCells(skin, panel.x);
  const cells = Math.floor((panel.x + panel.width - x) / skin.cellWidth);
  const plates = { ...sheet.cells(0, HEADING_ROWS, cells, 23 - HEADING_ROWS), x };
  const items = itemsOf(view);
  const [tools, back] = [items.slice(0, -1), items.at(-1)];
  const foot = sliceOf(plates, bottomOf(plates) - BACK_ROWS * CELL_HEIGHT);
  const mostLines = Math.max(
    ...items.map(({ note = '' }) => linesOf(skin, note, panel.width).length),
  );
  const forPockets = foot.y - plates.y - mostLines * LEADING;
  const rows = POCKET_ROWS.find((each) => KIT_SIZE * each * CELL_HEIGHT <= forPockets) ?? 3;
  paintPlayArea(sheet, board, moment);
  paintHeading(sheet, view.title, panel);
  for (const pocket of range(KIT_SIZE)) {
    const [tool, area] = [tools[pocket], lineAt(plates, pocket * rows * CELL_HEIGHT, rows)];
    if (tool) paintPocket(sheet, tool, area);
    else paintEmptyPocket(sheet, area);
  }
  const top = plates.y + KIT_SIZE * rows * CELL_HEIGHT;
  paintParagraphs(sheet, [{ text: textOn(view) }], sliceOf(panel, top, foot.y), 'key');
  if (back) paintPlateButton(sheet, back, foot);
}
