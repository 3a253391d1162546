import { sum } from '../../../../src-shared/numbers';
import type { BoardView, ButtonView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import type { BoardButton } from '../../../model/intent';
import { CELL_HEIGHT, indented, lineAt } from '../area';
import { boardButton, paintSolidButton, sharedOut, widthForLabel } from '../button';
import type { Column } from '../column';
import type { DrawingName } from '../drawings';
import { paintHeading } from '../heading';
import { widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import type { Skin } from '../skin';
import { standsInRow } from './entry';

const LINE_HEIGHT = 2 * CELL_HEIGHT;
const SIGN_CELLS = 2;

/** Where the labels do not fit on one line, these give theirs up for a sign, in this order. */
const SIGNS: readonly (readonly [BoardButton, DrawingName])[] = [
  ['erase', 'rub-out'],
  ['hold', 'pin'],
  ['repeat', 'ditto'],
  ['flag', 'flag'],
  ['aids', 'small-bulb'],
  ['fill', 'fill-row'],
  ['notes', 'small-pencil'],
];

interface FacedButton extends ButtonView {
  /** A drawing in place of its label. */
  readonly sign: DrawingName | undefined;
  readonly width: number;
}

const isInUse = ({ button }: ButtonView, { notes, entry }: BoardView): boolean =>
  (button === 'notes' && notes.cursor !== null) || (button === 'hold' && entry?.isHolding === true);

const standsByHeading = ({ button }: ButtonView, { hint }: BoardView): boolean =>
  button === 'hint' && !hint;

const widthOfAll = (line: readonly FacedButton[]): number => sum(line.map(({ width }) => width));

/** The button that scrolls stands by the secret. Under a hint, Erase closes it, and only a word can say so. */
function facesOf(skin: Skin, view: BoardView, signCount: number): FacedButton[] {
  const signs = new Map(SIGNS.slice(0, signCount));
  if (view.hint) signs.delete('erase');
  return view.buttons
    .filter((each) => !standsInRow(each, view) && !standsByHeading(each, view))
    .filter(({ button }) => button !== 'scroll')
    .map((each) => {
      const sign = signs.get(each.button);
      const width = sign ? SIGN_CELLS * skin.cellWidth : widthForLabel(skin, each.label);
      return { ...each, sign, width };
    });
}

/** A line may take the margin's cell, if that saves another line, or the last label. */
function linesOfButtons({ skin }: Sheet, view: BoardView, room: number): FacedButton[][] {
  const fitsWith = (signs: number): boolean =>
    widthOfAll(facesOf(skin, view, signs)) <=
    room + (signs === SIGNS.length - 1 ? skin.cellWidth : 0);
  let signCount = 1;
  while (signCount < SIGNS.length && !fitsWith(signCount)) signCount++;
  const lines: FacedButton[][] = [];
  for (const each of facesOf(skin, view, signCount)) {
    const line = lines.at(-1);
    if (line && widthOfAll([...line, each]) <= room + skin.cellWidth) line.push(each);
    else lines.push([each]);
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
  // It takes the margin's cell too.
  const line = { ...lineAt(panel, 0, 2), width: panel.width + skin.cellWidth };
  const wide = widthForLabel(skin, hint.label, 2);
  const hasRoom = widthOf(skin, title.toUpperCase(), 'tall') + 2 <= line.width - wide;
  const width = hasRoom ? wide : SIGN_CELLS * skin.cellWidth;
  paintHeading(sheet, title, panel, width - skin.cellWidth);
  const button = {
    ...boardButton(hint),
    label: hasRoom ? hint.label : '?',
    tone: 'accent',
  } as const;
  paintSolidButton(sheet, button, indented(line, line.width - width));
}

export function paintButtons(sheet: Sheet, view: BoardView, column: Column): void {
  // A hint's stand out from its card.
  const tone = view.hint ? 'accent' : 'plain';
  for (const line of linesOfButtons(sheet, view, column.rest.width)) {
    const room = column.take(LINE_HEIGHT);
    const whole = { ...room, width: Math.max(room.width, widthOfAll(line)) };
    for (const [each, area] of sharedOut(sheet.skin, line, whole)) {
      const isSelected = each.hasCursor || isInUse(each, view);
      paintSolidButton(sheet, { ...boardButton(each), isSelected, sign: each.sign, tone }, area);
    }
  }
}
