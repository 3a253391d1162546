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

export interface Card {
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

/** A large picture, a name, and how things stand. */
export function paintTitleCard(sheet: Sheet, card: Card, area: Rect): void {
  const { item } = card;
  const face = inset(area, 1);
  const paint = cardFace(sheet, card, face);
  const picture = trueToShape(sheet, card.emblem, true);
  placeDrawing(sheet, picture, { ...face, x: face.x + PADDING, width: picture.width }, paint);

  const spare = face.width - picture.width - widthOf(sheet.skin, item.value ?? '') - 2 * PADDING;
  const x = face.x + PADDING + picture.width + clamp(spare, 2, 6);
  const name = { x, y: face.y + (item.value ? 5 : 11), width: rightOf(face) - x - 2, height: 16 };
  write(sheet, item.label, name, paint, { size: 'tall' });
  write(sheet, item.value ?? '', { ...name, y: name.y + 19, height: CELL_HEIGHT }, paint);
}

/** A small picture, and beside it a name over how things stand. */
export function paintSmallCard(sheet: Sheet, card: Card, area: Rect): void {
  const { item } = card;
  const face = inset(area, 1);
  const paint = cardFace(sheet, card, face);
  const picture = trueToShape(sheet, card.emblem);
  placeDrawing(sheet, picture, { ...face, x: face.x + PADDING, width: picture.width }, paint);
  const x = face.x + picture.width + 2 * PADDING;
  const name = { x, y: face.y + 2, width: rightOf(face) - x - 2, height: CELL_HEIGHT };
  write(sheet, item.label, name, paint);
  write(sheet, item.value ?? '', { ...name, y: name.y + 9 }, paint);
}

/** The width of a page: a picture, and beside it a name and a line about it. */
export function paintWideCard(sheet: Sheet, card: Card, area: Rect): void {
  const { item, index } = card;
  const intent: Intent = { kind: 'choose', index };
  const isHigh = area.height > 3 * CELL_HEIGHT;
  const picture = trueToShape(sheet, card.emblem, isHigh);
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
