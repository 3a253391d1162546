import type { Rect } from '../../../model/framebuffer';
import { bottomOf, CELL_HEIGHT, inset, inWholeCells, lineAt, sliceOf } from '../area';
import { placePiece } from '../board/pieces';
import type { BlockPainter } from '../column';
import { linesOf, widest, widthOf } from '../lettering';
import { paintPiles, pileLayout } from '../piles';

/** The rest of the page's body is left for two lines of words. */
const WORDS_HEIGHT = 3 * CELL_HEIGHT;
/** In pixels, on both sides of a title together. */
const TAB_PADDING = 6;

/** Each guess over its piles, which are all to one scale. */
export const paintComparedGuesses: BlockPainter<'piles'> = (sheet, column, { guesses }) => {
  const { skin } = sheet;
  const { cellWidth } = skin;
  const whole = column.take(
    Math.floor((column.rest.height - WORDS_HEIGHT) / CELL_HEIGHT) * CELL_HEIGHT,
  );
  const slots = guesses[0]?.sorting.guess.length ?? 0;
  // Six pieces and their title take half the page.
  const gap = slots > 5 ? 0 : 2 * cellWidth;
  const width = inWholeCells(skin, (whole.width + gap) / guesses.length - gap);
  const partOf = (index: number): Rect => ({ ...whole, x: whole.x + index * (width + gap), width });
  const captionWidth = width - (gap > 0 ? 0 : cellWidth);
  const captionLines = Math.max(
    ...guesses.map(({ caption }) => linesOf(skin, caption, captionWidth).length),
  );
  const floor = sliceOf(whole, bottomOf(whole) - (captionLines + 1) * CELL_HEIGHT);
  const piece = { width: 2 * cellWidth, height: 2 * CELL_HEIGHT };
  const titleWidth = widest(
    skin,
    guesses.map(({ title }) => title),
  );
  const tabWidth = Math.min(
    Math.max(4 * cellWidth, inWholeCells(skin, titleWidth + TAB_PADDING)),
    width - slots * piece.width,
  );
  // A title with no room beside its pieces stands over them.
  const isStacked = titleWidth > tabWidth;
  const y = whole.y + (isStacked ? CELL_HEIGHT : 0);
  const pictureIn = (part: Rect): Rect => sliceOf(part, y + piece.height + 2, floor.y);
  const { inks } = skin.tray.card(sheet, inset(floor, -cellWidth, 0));
  const layout = pileLayout(
    sheet,
    guesses.map(({ sorting }) => sorting),
    pictureIn(partOf(0)),
  );

  guesses.forEach(({ title, sorting, caption }, index) => {
    const part = partOf(index);
    const left = part.x + (isStacked ? cellWidth : tabWidth);
    const tab = isStacked ? lineAt(part, 0) : { ...piece, x: part.x, y, width: tabWidth };
    const isRoomy = widthOf(skin, title) + TAB_PADDING <= tab.width && !isStacked;
    const ink = isRoomy ? sheet.plate(tab, { tone: index === 0 ? 'plain' : 'good' }) : 'accent';
    sheet.writeCentred(title, tab, ink);
    sorting.guess.forEach((symbol, slot) =>
      placePiece(sheet, symbol, { ...piece, x: left + slot * piece.width, y }),
    );
    paintPiles(sheet, sorting, pictureIn(part), layout);
    const foot = sliceOf(part, floor.y + CELL_HEIGHT / 2);
    linesOf(skin, caption, captionWidth).forEach((line, at) =>
      sheet.writeCentred(line, lineAt(foot, at * CELL_HEIGHT), inks.bright),
    );
  });
};
