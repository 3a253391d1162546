// Home: the machine's title, the way on, six choices with their pictures, and a quiet row.
import type { Rect } from '../../../model/framebuffer';
import type { HomeChoice } from '../../../model/theme';
import type { PageView } from '../../../model/view';
import { indented, inset, lineAt } from '../area';
import { placePiece } from '../board/pieces';
import { itemPlate, itemsOf, sharedOut, widthForLabel, type PageItem } from '../button';
import { widthOf } from '../lettering';
import { paintThumbnail } from '../poster/illustration';
import type { Sheet } from '../sheet';
import { BACK_COLUMN, COLUMNS, paintTitleBar } from './frame';

/** In cells. */
const TILE = { columns: 16, rows: 6 };
const PICTURE = { columns: 8, rows: 4 };
const TILES_DOWN = 3;
const [LEAD_ROW, TILES_ROW, QUIET_ROW] = [2, 4, 22];
/** In pixels. */
const PADDING = 4;

/** A short title has room for pieces beside it. */
function paintLogo(sheet: Sheet): void {
  const { skin } = sheet;
  const { room } = paintTitleBar(sheet, LEAD_ROW);
  const line = indented(lineAt(room, 1, 2), skin.cellWidth);
  sheet.write(skin.title, line, 'logo', 'large');
  const spare = line.width - widthOf(skin, skin.title, 'large') - 2 * skin.cellWidth;
  const pieces = spare >= 12 * skin.cellWidth ? 6 : 0;
  for (let place = 0; place < pieces; place++) {
    const slot = sheet.cells(COLUMNS - 1 - 2 * (pieces - place), 0, 2, 2);
    sheet.fill(slot, 'ground');
    placePiece(sheet, 1 + place, slot);
  }
}

/** The tiles' names are in capitals, unless one of them is then too wide. */
function inOneCase({ skin }: Sheet, tiles: readonly PageItem[]): readonly PageItem[] {
  const room = (TILE.columns - PICTURE.columns) * skin.cellWidth - 2 * (PADDING - 1);
  const inCapitals = tiles.map((tile) => ({ ...tile, label: tile.label.toUpperCase() }));
  return inCapitals.every(({ label }) => widthOf(skin, label, 'tall') <= room) ? inCapitals : tiles;
}

function paintTile(sheet: Sheet, item: PageItem, picture: HomeChoice, area: Rect): void {
  const { cellWidth } = sheet.skin;
  const ink = sheet.plate(area, { ...item, theme: picture });
  sheet.link(area, item.intent);
  const thumbnail = { ...lineAt(area, 0, PICTURE.rows), width: PICTURE.columns * cellWidth };
  paintThumbnail(sheet, picture, thumbnail);
  const beside = inset(indented(area, thumbnail.width), PADDING - 1, 0);
  sheet.write(item.label, lineAt(beside, item.value ? 4 : 9, 2), ink, 'tall');
  sheet.write(item.value ?? '', lineAt(beside, 22), ink);
  sheet.write(item.note ?? '', lineAt(inset(area, PADDING - 1, 0), thumbnail.height, 2), ink);
}

function paintLead(sheet: Sheet, item: PageItem, area: Rect): void {
  const ink = itemPlate(sheet, item, area);
  sheet.write(`▸ ${item.label}`, inset(area, PADDING, 0), ink);
  sheet.writeRight(item.value ?? '', inset(area, PADDING, 0), ink);
}

/** It stops short of where every page has Back, so that one click too many on that is not on Exit. */
function paintQuietRow(sheet: Sheet, items: readonly PageItem[]): void {
  const row = sheet.cells(1, QUIET_ROW, BACK_COLUMN - 1, 2);
  const sized = items.map((item) => ({ item, width: widthForLabel(sheet.skin, item.label) }));
  for (const [{ item }, place] of sharedOut(sheet.skin, sized, row)) {
    sheet.link(place, item.intent);
    sheet.writeCentred(item.label, place, item.isSelected ? sheet.plate(place, item) : 'quiet');
  }
}

/** With no way on to offer, its row holds the prompt. */
export function paintHome(sheet: Sheet, view: PageView): void {
  const items = itemsOf(view);
  const firstTile = items.findIndex(({ picture }) => picture);
  const lead = items[firstTile - 1];
  const across = (row: number): Rect => sheet.cells(0, row, COLUMNS, 2);
  paintLogo(sheet);
  for (const row of [LEAD_ROW, QUIET_ROW])
    sheet.skin.decor.footBar(sheet, sheet.theme, across(row));
  if (lead) paintLead(sheet, lead, across(LEAD_ROW));
  else sheet.write(view.prompt, indented(across(LEAD_ROW), sheet.skin.cellWidth), 'plain');
  const tiles = items.filter(({ picture }) => picture);
  for (const item of inOneCase(sheet, tiles)) {
    const place = item.index - firstTile;
    const column = Math.floor(place / TILES_DOWN) * TILE.columns;
    const row = TILES_ROW + (place % TILES_DOWN) * TILE.rows;
    if (item.picture)
      paintTile(sheet, item, item.picture, sheet.cells(column, row, TILE.columns, TILE.rows));
  }
  const quiet = items.slice(firstTile).filter(({ picture }) => !picture);
  paintQuietRow(sheet, quiet);
}
