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

/** How tightly the buttons are set. The first of these that gives the fewest lines is used. */
const FITS = [
  { padding: PADDING, prefersSigns: false },
  { padding: PADDING - 1, prefersSigns: false },
  { padding: PADDING - 1, prefersSigns: true },
] as const;

interface FacedButton extends ButtonView {
  /** A drawing in place of its label. */
  readonly sign: Sprite | null;
  readonly width: number;
}

/** Erase closes a hint. */
function signOf({ button }: ButtonView, { hint }: BoardView, prefersSigns: boolean): Sprite | null {
  if (button === 'hold') return drawing('pin');
  if (button === 'repeat' && prefersSigns) return drawing('ditto');
  if (button === 'flag' && prefersSigns) return drawing('flag');
  if (button !== 'erase' || hint?.isObjection) return null;
  return drawing(hint ? 'cross' : 'rub-out');
}

const isInUse = ({ button }: ButtonView, { notes, entry }: BoardView): boolean =>
  (button === 'notes' && notes.cursor !== null) || (button === 'hold' && entry?.isHolding === true);

const standsByHeading = ({ button }: ButtonView, { hint }: BoardView): boolean =>
  button === 'hint' && !hint;

const widthOfAll = (line: readonly FacedButton[]): number => sum(line.map(({ width }) => width));

function linesOfButtons({ skin }: Sheet, view: BoardView, room: number): FacedButton[][] {
  const buttons = view.buttons.filter(
    (each) => !standsInRow(each, view) && !standsByHeading(each, view),
  );
  function linesAt({ padding, prefersSigns }: (typeof FITS)[number]): FacedButton[][] {
    const lines: FacedButton[][] = [];
    for (const button of buttons) {
      const sign = signOf(button, view, prefersSigns);
      const faced = {
        ...button,
        sign,
        width: 2 * padding + (sign?.width ?? widthOf(skin, button.label)),
      };
      const line = lines.at(-1);
      if (line && widthOfAll([...line, faced]) + GAP.least * line.length <= room) line.push(faced);
      else lines.push([faced]);
    }
    return lines;
  }
  const [loosest, ...tighter] = FITS;
  return tighter.reduce((fewest, fit) => {
    const lines = fewest.length > 1 ? linesAt(fit) : fewest;
    return lines.length < fewest.length ? lines : fewest;
  }, linesAt(loosest));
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
  for (const line of linesOfButtons(sheet, view, column.rest.width)) {
    const room = inset(column.take(LINE_HEIGHT), 0, 2);
    const gap = Math.min(
      GAP.most,
      Math.floor((room.width - widthOfAll(line)) / Math.max(1, line.length - 1)),
    );
    let { x } = room;
    for (const each of line) {
      const area = { ...room, x, width: each.width };
      const isSelected = each.hasCursor || isInUse(each, view);
      const ink = buttonFace(sheet, { ...boardButton(each), isSelected }, area, 'button');
      if (each.sign) sheet.draw(each.sign, area, ink);
      else sheet.writeCentred(each.label, area, ink);
      x = rightOf(area) + gap;
    }
  }
}
