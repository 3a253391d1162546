// Items with pictures. A card is all in one colour, and solid when it is selected.
import type { Emblem } from '../../../../src-shared/emblems';
import { clamp } from '../../../../src-shared/numbers';
import type { Rect } from '../../../model/framebuffer';
import type { Intent } from '../../../model/intent';
import type { ItemView } from '../../../model/view';
import { bottomOf, CELL_HEIGHT, inset, rightOf } from '../area';
import { buttonFace } from '../button';
import { placeDrawing, trueToShape } from '../drawings';
import { widthOf, write } from '../lettering';
import type { Sheet } from '../sheet';
import type { Paint } from '../skin';

const PADDING = 3;
const SMALL_CARD_ROWS = 3;

interface Card {
  readonly item: ItemView;
  readonly emblem: Emblem;
  readonly index: number;
  readonly isSelected: boolean;
}

const colourOf = ({ skin: { rainbow, inks } }: Sheet, { item, index }: Card): Paint =>
  item.tone ? inks[item.tone] : (rainbow[index % rainbow.length] ?? []);

const cardFace = (sheet: Sheet, card: Card, face: Rect): Paint =>
  buttonFace(sheet, face, colourOf(sheet, card), card.isSelected, {
    kind: 'choose',
    index: card.index,
  });

/** A large picture, with the item's label and value beside it. */
function paintTitleCard(sheet: Sheet, card: Card, area: Rect): void {
  const { item } = card;
  const face = inset(area, 1);
  const paint = cardFace(sheet, card, face);
  const forPicture = face.width - widthOf(sheet.skin, item.value ?? '') - 2 * PADDING;
  const large = trueToShape(sheet, card.emblem, 2);
  const isRoomy = area.height > 4 * CELL_HEIGHT && large.width + PADDING <= forPicture;
  const picture = isRoomy ? large : trueToShape(sheet, card.emblem, 1.5);
  placeDrawing(sheet, picture, { ...face, x: face.x + PADDING, width: picture.width }, paint);

  const x = face.x + PADDING + picture.width + clamp(forPicture - picture.width, 2, 6);
  const y = face.y + ((face.height - (item.value ? 27 : 16)) >> 1);
  const name = { x, y, width: rightOf(face) - x - 2, height: 16 };
  write(sheet, item.label, name, paint, { size: 'tall' });
  write(sheet, item.value ?? '', { ...name, y: name.y + 19, height: CELL_HEIGHT }, paint);
}

/** A small picture, with the item's label and value beside it. */
function paintSmallCard(sheet: Sheet, card: Card, area: Rect): void {
  const { item } = card;
  const face = inset(area, 1);
  const paint = cardFace(sheet, card, face);
  const picture = trueToShape(sheet, card.emblem);
  placeDrawing(sheet, picture, { ...face, x: face.x + PADDING, width: picture.width }, paint);
  const x = face.x + picture.width + 2 * PADDING;
  const name = { x, y: face.y + 2, width: rightOf(face) - x - 2, height: CELL_HEIGHT };
  if (!item.value) {
    write(sheet, item.label, { ...name, y: face.y, height: face.height }, paint, { size: 'tall' });
    return;
  }
  write(sheet, item.label, name, paint);
  write(sheet, item.value, { ...name, y: name.y + 9 }, paint);
}

export function paintCard(sheet: Sheet, card: Card, area: Rect): void {
  const isSmall = area.height <= SMALL_CARD_ROWS * CELL_HEIGHT;
  (isSmall ? paintSmallCard : paintTitleCard)(sheet, card, area);
}

/** A card as wide as the page: a picture, with the item's label, value and note beside it. */
export function paintWideCard(sheet: Sheet, card: Card, area: Rect): void {
  const { item, index } = card;
  const intent: Intent = { kind: 'choose', index };
  const isHigh = area.height > 3 * CELL_HEIGHT;
  const picture = trueToShape(sheet, card.emblem, isHigh ? 2 : 1);
  placeDrawing(sheet, picture, { ...area, width: picture.width }, colourOf(sheet, card));
  sheet.link(area, intent);

  const indent = picture.width + 2 * PADDING;
  const face = inset({ ...area, x: area.x + indent, width: area.width - indent }, 0, 1);
  const paint = cardFace(sheet, card, face);
  const nameHeight = isHigh ? 16 : CELL_HEIGHT;
  const top = face.y + ((face.height - nameHeight - CELL_HEIGHT) >> 1) - 1;
  const name = { ...inset(face, 2 * PADDING), y: top, height: nameHeight };
  write(sheet, item.label.toUpperCase(), name, paint, { size: isHigh ? 'tall' : 'small' });
  write(sheet, item.value ?? '', name, paint, { align: 'right' });
  write(sheet, item.note ?? '', { ...name, y: bottomOf(name) + 1, height: CELL_HEIGHT }, paint);
}
