import { sum } from '../../../../src-shared/numbers';
import type { BoardView, ToolView } from '../../../model/board-view';
import { CELL_HEIGHT, inset, rightOf } from '../area';
import { buttonFace } from '../button';
import type { Column } from '../column';
import { drawing, placeDrawing } from '../drawings';
import { widthOf, write } from '../lettering';
import type { Sheet } from '../sheet';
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

/** The board's buttons. Erase is a drawing, so that Classic has room for them all on one line. */
export function paintTools(sheet: Sheet, view: BoardView, column: Column): void {
  const { skin } = sheet;
  const rubOut = drawing('rub-out');
  const widthOfTool = ({ tool, label }: ToolView): number =>
    2 * PADDING + (tool === 'erase' ? rubOut.width : widthOf(skin, label));
  const tools = view.tools.filter((tool) => !standsInRow(tool, view));

  for (const line of inLines(tools, column.rest.width, widthOfTool)) {
    const room = inset(column.take(2 * CELL_HEIGHT), 0, 2);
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
      if (tool === 'erase') placeDrawing(sheet, rubOut, area, paint);
      else write(sheet, label, area, paint, { align: 'centre' });
      x = rightOf(area) + gap;
    }
  }
}
