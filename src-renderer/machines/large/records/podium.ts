// The high scores: the best three on a podium, over the other places.
import type { Rect } from '../../../model/framebuffer';
import type { ScoreLine } from '../../../model/view';
import { bottomOf, CELL_HEIGHT, indented, inset, lineAt } from '../area';
import type { BlockPainter } from '../column';
import { sizeToFit, widthOf } from '../lettering';
import { partOf } from '../page/run-blocks';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { standShowpiece } from './showpiece';

/** In cells. */
const [PODIUM_ROWS, LIST_ROWS] = [11, 5];
const STEPS = [
  { cup: 'first', left: 10, columns: 12, rows: 7, tone: 'accent' },
  { cup: 'second', left: 0, columns: 10, rows: 6, tone: 'quiet' },
  { cup: 'third', left: 22, columns: 10, rows: 6, tone: 'quiet' },
] as const;
const LINES_DOWN = 4;
const UNTAKEN = '---';

function paintStep(sheet: Sheet, line: ScoreLine, step: Rect, ink: Ink): void {
  const { cells, detail = '', kit = [] } = line;
  const [, name = UNTAKEN, score = ''] = cells;
  const face = inset(step, 3, 0);
  const hasRoom = step.height > 6 * CELL_HEIGHT || kit.length === 0;
  const size = sizeToFit(sheet.skin, score, face.width, ['large', 'tall']);
  const head = lineAt(face, 2, 2);
  if (hasRoom) sheet.writeCentred(name, lineAt(head, 0), ink);
  else sheet.write(name, head, ink, 'tall');
  if (hasRoom) sheet.writeCentred(score, lineAt(head, 9, 2), ink, size);
  else sheet.writeRight(score, head, ink, 'tall');
  sheet.writeCentred(detail, lineAt(face, face.height - (kit.length > 0 ? 28 : 15)), ink);
  kit.forEach((tool, index) => {
    const width = 3 * sheet.skin.cellWidth;
    const x = step.x + ((step.width - kit.length * width) >> 1) + index * width;
    sheet.draw(sheet.trueToShape(tool), { ...lineAt(step, step.height - 19, 2), x, width }, ink);
  });
}

function paintLine(sheet: Sheet, { cells, isNew }: ScoreLine, line: Rect, ink: Ink): void {
  const [place = '', name = UNTAKEN, score = ''] = cells;
  const { cellWidth } = sheet.skin;
  const face = inset(line, cellWidth, 0);
  sheet.writeRight(place, { ...face, width: 2 * cellWidth }, ink);
  const room = { ...face, width: face.width - widthOf(sheet.skin, score) };
  sheet.writeWithLeader(isNew ? `${name} ◂` : name, indented(room, 3 * cellWidth), ink);
  sheet.writeRight(score, face, ink);
}

export const paintScores: BlockPainter<'scores'> = (sheet, column, { lines }) => {
  const podium = column.take(PODIUM_ROWS * CELL_HEIGHT);
  STEPS.forEach(({ cup, left, columns, rows, tone }, place) => {
    const line = lines[place];
    if (!line) return;
    const step = {
      ...sheet.cells(left, 0, columns, rows),
      y: bottomOf(podium) - rows * CELL_HEIGHT,
    };
    sheet.figures.push({
      ...standShowpiece(sheet, cup, line.cells.length > 1, step),
      kind: 'drawing',
      name: cup,
    });
    paintStep(sheet, line, step, sheet.plate(step, { tone: line.isNew ? 'good' : tone }));
  });
  const list = column.take(Math.max(LIST_ROWS * CELL_HEIGHT, column.rest.height));
  const { rainbow } = sheet.skin;
  // A line has an ink of its own, so it keeps to rows of cells.
  const pitch = Math.floor((list.height + CELL_HEIGHT) / LINES_DOWN / CELL_HEIGHT) * CELL_HEIGHT;
  const top = list.height - (LINES_DOWN - 1) * pitch - CELL_HEIGHT;
  lines.slice(STEPS.length).forEach((line, index) => {
    const across = lineAt(list, top + (index % LINES_DOWN) * pitch);
    const place = partOf(sheet, across, Math.floor(index / LINES_DOWN), 2);
    paintLine(sheet, line, place, rainbow[index % rainbow.length] ?? 'plain');
  });
};
