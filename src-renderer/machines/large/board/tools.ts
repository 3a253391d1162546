import { sum } from '../../../../src-shared/numbers';
import type { BoardView, ToolView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT, inset, inWholeCells, rightOf } from '../area';
import { button, buttonFace } from '../button';
import type { Column } from '../column';
import { drawing, placeDrawing } from '../drawings';
import { paintHeading } from '../heading';
import { widthOf, write } from '../lettering';
import type { Sheet } from '../sheet';
import type { Sprite } from '../sprite';
import { standsInRow } from './entry';

/** The least between two buttons. They spread out where there is room. */
const GAP = { least: 1, most: 4 };
const PADDING = 3;

/** As few lines as will hold them. */
function inLines(
  tools: readonly ToolView[],
  room: number,
  widthOfTool: (tool: ToolView) => number,
): ToolView[][] {
  const lines: ToolView[][] = [];
  for (const tool of tools) {
    const line = lines.at(-1);
    if (line && sum([...line, tool].map(widthOfTool)) + GAP.least * line.length <= room)
      line.push(tool);
    else lines.push([tool]);
  }
  return lines;
}

const LINE_HEIGHT = 2 * CELL_HEIGHT;
const QUERY_BUTTON_CELLS = 2;

/** Erase is a drawing, so that Classic has room for all its buttons on one line. It closes a hint. */
const eraseSign = ({ hint }: BoardView): Sprite => drawing(hint ? 'cross' : 'rub-out');

const isDrawn = ({ tool }: ToolView, { hint }: BoardView): boolean =>
  tool === 'erase' && !hint?.isObjection;

const widthIn =
  ({ skin }: Sheet, view: BoardView) =>
  (tool: ToolView): number =>
    2 * PADDING + (isDrawn(tool, view) ? eraseSign(view).width : widthOf(skin, tool.label));

const standsByHeading = ({ tool }: ToolView, { hint }: BoardView): boolean =>
  tool === 'coach' && !hint;

function linesOfTools(sheet: Sheet, view: BoardView, room: number): ToolView[][] {
  const tools = view.tools.filter(
    (tool) => !standsInRow(tool, view) && !standsByHeading(tool, view),
  );
  return inLines(tools, room, widthIn(sheet, view));
}

export const toolsHeight = (sheet: Sheet, view: BoardView, room: number): number =>
  linesOfTools(sheet, view, room).length * LINE_HEIGHT;

/** The heading, with the Hint button beside it. A long heading leaves room only for a question mark. */
export function paintHeadingWithHint(sheet: Sheet, view: BoardView, panel: Rect): void {
  const { skin } = sheet;
  const title = view.heading ?? skin.title;
  const hint = view.tools.find((tool) => standsByHeading(tool, view));
  if (!hint) {
    paintHeading(sheet, title, panel);
    return;
  }
  const wide = inWholeCells(skin, widthOf(skin, hint.label) + 2 * PADDING + 2);
  const hasRoom = widthOf(skin, title.toUpperCase()) <= panel.width - wide;
  const width = hasRoom ? wide : QUERY_BUTTON_CELLS * skin.cellWidth;
  const area = { x: rightOf(panel) - width + 2, y: 4, width: width - 2, height: 12 };
  paintHeading(sheet, title, { ...panel, width: panel.width - width });
  button(sheet, hasRoom ? hint.label : '?', area, skin.inks.button, hint.hasCursor, {
    kind: 'tool',
    tool: hint.tool,
  });
}

export function paintTools(sheet: Sheet, view: BoardView, column: Column): void {
  const { skin } = sheet;
  const widthOfTool = widthIn(sheet, view);
  for (const line of linesOfTools(sheet, view, column.rest.width)) {
    const room = inset(column.take(LINE_HEIGHT), 0, 2);
    const gap = Math.min(
      GAP.most,
      Math.floor((room.width - sum(line.map(widthOfTool))) / Math.max(1, line.length - 1)),
    );
    let { x } = room;
    for (const each of line) {
      const { tool, label, hasCursor } = each;
      const area = { ...room, x, width: widthOfTool(each) };
      const isOn = hasCursor || (tool === 'notes' && view.notes.cursor !== null);
      const paint = buttonFace(sheet, area, skin.inks.button, isOn, { kind: 'tool', tool });
      if (isDrawn(each, view)) placeDrawing(sheet, eraseSign(view), area, paint);
      else write(sheet, label, area, paint, { align: 'centre' });
      x = rightOf(area) + gap;
    }
  }
}
