// Items with pictures.
import { clamp } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT, indented, inset, lineAt, rightOf } from '../area';
import { itemPlate, type PageItem } from '../button';
import { linesOf, TYPE_HEIGHTS, widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import { paintIcon } from './icons';

const PADDING = 3;
const SMALL_CARD_ROWS = 3;
const NOTE_COLUMNS = 26;

type Card = PageItem & Required<Pick<PageItem, 'emblem'>>;

export const isCard = (item: PageItem): item is Card => item.emblem !== undefined;

/** A large picture, with the item's label and value beside it. */
function paintTitleCard(sheet: Sheet, card: Card, area: Rect): void {
  const face = inset(area, 1);
  const ink = itemPlate(sheet, card, area);
  const forPicture = face.width - widthOf(sheet.skin, card.value ?? '') - 2 * PADDING;
  const large = sheet.trueToShape(card.emblem, 2);
  const isRoomy = area.height > 4 * CELL_HEIGHT && large.width + PADDING <= forPicture;
  const picture = isRoomy ? large : sheet.trueToShape(card.emblem, 1.5);
  sheet.draw(picture, { ...face, x: face.x + PADDING, width: picture.width }, ink);

  const x = face.x + PADDING + picture.width + clamp(forPicture - picture.width, 2, 6);
  const y = face.y + ((face.height - (card.value ? 27 : 16)) >> 1);
  const name = { x, y, width: rightOf(face) - x - 2, height: 16 };
  sheet.write(card.label, name, ink, 'tall');
  sheet.write(card.value ?? '', lineAt(name, 19), ink);
}

/** A small picture, with the item's label and value beside it. */
function paintSmallCard(sheet: Sheet, card: Card, area: Rect): void {
  const plate = indented(area, (area.height / CELL_HEIGHT) * sheet.skin.cellWidth);
  const face = inset(plate, 1);
  const ink = itemPlate(sheet, card, plate);
  paintIcon(sheet, card, plate);
  const x = face.x + PADDING;
  const name = { x, y: face.y + 2, width: rightOf(face) - x - 2, height: CELL_HEIGHT };
  if (!card.value) {
    sheet.write(card.label, { ...name, y: face.y, height: face.height }, ink, 'tall');
    return;
  }
  sheet.write(card.label, name, ink);
  sheet.write(card.value, lineAt(name, 9), ink);
}

export function paintCard(sheet: Sheet, card: Card, area: Rect): void {
  const isSmall = area.height <= SMALL_CARD_ROWS * CELL_HEIGHT;
  (isSmall ? paintSmallCard : paintTitleCard)(sheet, card, area);
}

/** Whether a wide card's note takes two lines, for which the lowest card has no room. */
export const hasLongNote = ({ skin }: Sheet, item: PageItem): boolean =>
  isCard(item) && widthOf(skin, item.note ?? '') > NOTE_COLUMNS * skin.cellWidth;

/** A card as wide as the page: a picture, with the item's label, value and note beside it. Its label is as large as those of `all` can be. */
export function paintWideCard(sheet: Sheet, card: Card, area: Rect, all: readonly Card[]): void {
  const isHigh = area.height > 3 * CELL_HEIGHT;
  const picture = sheet.trueToShape(card.emblem, isHigh ? 2 : 1);
  const ink = itemPlate(sheet, card, area);
  sheet.draw(picture, { ...area, x: area.x + PADDING + 1, width: picture.width }, ink);
  const face = inset(indented(area, picture.width + PADDING), 0, 1);
  const words = inset(face, 2 * PADDING, 0);
  const linesOn = ({ note = '' }: Card): readonly string[] =>
    linesOf(sheet.skin, note, words.width);
  const lines = linesOn(card);
  const mostLines = Math.max(...all.map((each) => linesOn(each).length));
  const noteHeight = Math.max(1, lines.length) * CELL_HEIGHT;
  const isTall = isHigh && mostLines * CELL_HEIGHT + TYPE_HEIGHTS.tall < face.height;
  const nameHeight = TYPE_HEIGHTS[isTall ? 'tall' : 'small'];
  const top = face.y + ((face.height - nameHeight - noteHeight) >> 1) - 1;
  const name = { ...words, y: top, height: nameHeight };
  sheet.write(card.label.toUpperCase(), name, ink, isTall ? 'tall' : 'small');
  sheet.writeRight(card.value ?? '', name, ink);
  lines.forEach((line, at) =>
    sheet.write(line, lineAt(name, nameHeight + 1 + at * CELL_HEIGHT), ink),
  );
}
