import { sum } from '../../../../src-shared/numbers';
import type { BoardView, ButtonView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT, inset, inWholeCells, rightOf } from '../area';
import { boardButton, buttonFace, paintButton } from '../button';
import type { Column } from '../column';
import { drawing } from '../drawings';
import { paintHeading } from '../heading';
import { widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import type { Sprite } from '../sprite';
import { standsInRow } from './entry';

/** The least between two buttons. They spread out where there is room. */
const GAP = { least: 1, most: 4 };
const PADDING = 3;
const LINE_HEIGHT = 2 * CELL_HEIGHT;
const QUERY_BUTTON_CELLS = 2;

/** Erase is a drawing, so that Classic has room for all its buttons on one line. It closes a hint. */
const eraseSign = ({ hint }: BoardView): Sprite => drawing(hint ? 'cross' : 'rub-out');

const isDrawn = ({ button }: ButtonView, { hint }: BoardView): boolean =>
  button === 'erase' && !hint?.isObjection;

const widthIn =
  ({ skin }: Sheet, view: BoardView) =>
  (button: ButtonView): number =>
    2 * PADDING + (isDrawn(button, view) ? eraseSign(view).width : widthOf(skin, button.label));

const standsByHeading = ({ button }: ButtonView, { hint }: BoardView): boolean =>
  button === 'hint' && !hint;

/** As few lines as will hold them. */
function linesOfButtons(sheet: Sheet, view: BoardView, room: number): ButtonView[][] {
  const widthOfButton = widthIn(sheet, view);
  const lines: ButtonView[][] = [];
  for (const button of view.buttons) {
    if (standsInRow(button, view) || standsByHeading(button, view)) continue;
    const line = lines.at(-1);
    if (line && sum([...line, button].map(widthOfButton)) + GAP.least * line.length <= room)
      line.push(button);
    else lines.push([button]);
  }
  return lines;
}

export const buttonsHeight = (sheet: Sheet, view: BoardView, room: number): number =>
  linesOfButtons(sheet, view, room).length * LINE_HEIGHT;

/** The heading, with the Hint button beside it. A long heading leaves room only for a question mark. */
export function paintHeadingWithHint(sheet: Sheet, view: BoardView, panel: Rect): void {
  const { skin } = sheet;
  const title = view.heading ?? skin.title;
  const hint = view.buttons.find((button) => standsByHeading(button, view));
  if (!hint) {
    paintHeading(sheet, title, panel);
    return;
  }
  const wide = inWholeCells(skin, widthOf(skin, hint.label) + 2 * PADDING + 2);
  const hasRoom = widthOf(skin, title.toUpperCase()) <= panel.width - wide;
  const width = hasRoom ? wide : QUERY_BUTTON_CELLS * skin.cellWidth;
  const area = { x: rightOf(panel) - width + 2, y: 4, width: width - 2, height: 12 };
  paintHeading(sheet, title, { ...panel, width: panel.width - width });
  paintButton(sheet, { ...boardButton(hint), label: hasRoom ? hint.label : '?' }, area, 'button');
}

export function paintButtons(sheet: Sheet, view: BoardView, column: Column): void {
  const widthOfButton = widthIn(sheet, view);
  for (const line of linesOfButtons(sheet, view, column.rest.width)) {
    const room = inset(column.take(LINE_HEIGHT), 0, 2);
    const gap = Math.min(
      GAP.most,
      Math.floor((room.width - sum(line.map(widthOfButton))) / Math.max(1, line.length - 1)),
    );
    let { x } = room;
    for (const each of line) {
      const area = { ...room, x, width: widthOfButton(each) };
      const isSelected = each.hasCursor || (each.button === 'notes' && view.notes.cursor !== null);
      const ink = buttonFace(sheet, { ...boardButton(each), isSelected }, area, 'button');
      if (isDrawn(each, view)) sheet.draw(eraseSign(view), area, ink);
      else sheet.writeCentred(each.label, area, ink);
      x = rightOf(area) + gap;
    }
  }
}
