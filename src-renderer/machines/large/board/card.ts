// The paper that the panel's words are written on.
import type { Rect } from '../../../model/framebuffer';
import { range } from '../../../../src-shared/numbers';
import { hasSymbols } from '../../../model/text';
import { bottomOf, CELL_HEIGHT, inset, inWholeCells, lineAt, nextCellTop, sliceOf } from '../area';
import type { DrawingName } from '../drawings';
import { linesOf } from '../lettering';
import { OWL_CELLS } from '../poster/illustrator';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { LEADING } from './places';

/** The card reaches a cell past `area` on each side, so that words can start at its very edge. */
export function onCard<Made>(sheet: Sheet, area: Rect, paint: () => Made): Made {
  const { skin, colours } = sheet;
  const cells = sliceOf(area, area.y, nextCellTop(bottomOf(area)));
  sheet.colours = skin.tray.card(sheet, inset(cells, -skin.cellWidth, 0));
  const made = paint();
  sheet.colours = colours;
  return made;
}

/** Words in the middle of a card's height, spaced if there is room and they hold no symbols. */
export function paintOnCard(sheet: Sheet, words: string, ink: Ink, card: Rect): void {
  const lines = linesOf(sheet.skin, words, card.width);
  const isOnCells = hasSymbols(words);
  const leading = !isOnCells && lines.length * LEADING < card.height ? LEADING : CELL_HEIGHT;
  const spare = card.height - (lines.length - 1) * leading - CELL_HEIGHT;
  const top = isOnCells ? 0 : spare >> 1;
  if (spare < 0) sheet.leftOut.push(words);
  onCard(sheet, card, () =>
    lines.forEach((line, at) => sheet.write(line, lineAt(card, top + at * leading), ink)),
  );
}

/** Its head just shows. */
const FEWEST_OWL_ROWS = 5;
const TAIL_HEIGHT = 6;

/** The card ends over the owl, with a tail that makes it the owl's speech. */
function paintOwl(sheet: Sheet, spare: Rect): void {
  const { skin } = sheet;
  const bottom = nextCellTop(bottomOf(spare));
  const free = Math.floor((bottom - spare.y - 2) / CELL_HEIGHT);
  const rows = Math.min(OWL_CELLS.rows, free);
  const width = OWL_CELLS.columns * skin.cellWidth;
  if (rows < FEWEST_OWL_ROWS || spare.width < width) return;
  const under = sliceOf(spare, bottom - rows * CELL_HEIGHT, bottom);
  const owl = { ...under, x: inWholeCells(skin, under.x + (under.width - width) / 2), width };
  sheet.fill(inset(under, -skin.cellWidth, 0), [skin.ground]);
  for (const layer of skin.illustration.owl(rows)) sheet.stamp(layer, owl);
  sheet.figures.push({ ...owl, kind: 'drawing', name: 'owl' });
  const x = owl.x + 8 * skin.cellWidth;
  for (const line of range(TAIL_HEIGHT))
    sheet.fill({ x, y: owl.y + line, width: 2 * (TAIL_HEIGHT - line), height: 1 }, 'ground');
}

/** The owl, or some other picture, in the part of a card that its words have left, if that is high enough. */
export function paintInSpare(sheet: Sheet, spare: Rect, name?: DrawingName): void {
  const sprite = name && sheet.trueToShape(name, 2);
  if (!sprite) paintOwl(sheet, spare);
  else if (sprite.height <= spare.height) sheet.draw(sprite, spare, 'accent');
}
