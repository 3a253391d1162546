// The Run's pages: before it, between two safes, and after it.
import type { Rect } from '../../../model/framebuffer';
import type { HeistView } from '../../../model/heist-view';
import { textOn, type PageView } from '../../../model/view';
import type { Moment } from '../../display/moment';
import { CELL_HEIGHT, indented, inset, lineAt, nextCellTop, sliceOf } from '../area';
import { LEADING, MARGIN } from '../board/places';
import { itemsOf, type PageItem } from '../button';
import { Column } from '../column';
import { linesOf, sizeToFit } from '../lettering';
import { paintValue } from '../page/list';
import { partOf } from '../page/run-blocks';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { BUILDING, paintBuilding } from './building';
import { paintDoors } from './doors';
import { COLUMNS, paintMoon, paintNight } from './night';
import { paintRoute, paintVehicle, ROUTE, VEHICLE } from './route';
import { paintPlate, paintSurface } from './surfaces';
import { paintTakingsAcross, paintTakingsDown } from './takings';

const PAVEMENT_ROW = BUILDING.roof + BUILDING.rows;
const TAKINGS_ROWS = 3;
/** In pixels from the top of the paper. */
const TOPS = { words: 144, note: 172, prompt: 182 };

type ScenePainter = (sheet: Sheet, view: PageView, heist: HeistView, moment: Moment) => void;

const acrossPage = (sheet: Sheet, top: number, bottom = top + CELL_HEIGHT): Rect =>
  sliceOf(inset(sheet.cells(0, 0, COLUMNS, 0), MARGIN + 1, 0), top, bottom);

function paintTitle(
  sheet: Sheet,
  title: string,
  area: Rect,
  ink: Ink = sheet.skin.scenery.title,
): void {
  const capitals = title.toUpperCase();
  const size = sizeToFit(sheet.skin, capitals, area.width, ['large', 'tall']);
  sheet.writeCentred(capitals, { ...area, y: 1 }, ink, size);
}

/** The lines are spaced out if they still fit. */
function paintWords(sheet: Sheet, words: string, area: Rect, ink: Ink): void {
  const isRoomy = linesOf(sheet.skin, words, area.width).length * LEADING - 1 <= area.height;
  new Column(sheet, area, isRoomy ? LEADING : CELL_HEIGHT).say(words, ink);
}

function paintButtonRow(sheet: Sheet, items: readonly PageItem[], area: Rect): void {
  items.forEach(({ label, isSelected, intent }, index) => {
    const place = partOf(sheet, area, index, items.length);
    const ink = paintPlate(sheet, isSelected ? 'chosen' : 'plate', place);
    sheet.writeCentred(label, inset(place, 2), ink);
    sheet.link(place, intent);
  });
}

/** Returns the room for the figures. */
function paintRoad(sheet: Sheet): Rect {
  const road = sheet.cells(0, PAVEMENT_ROW + 1, COLUMNS, TAKINGS_ROWS);
  sheet.fill(road, 'ground');
  return indented(road, sheet.skin.cellWidth);
}

/** On a hoarding in one ink, so that the items need not keep to rows of cells. Returns the y below it. */
function paintMenu(sheet: Sheet, items: readonly PageItem[], area: Rect): number {
  const WIDEST_PITCH = 11;
  const pitch = Math.min(WIDEST_PITCH, Math.floor((area.height - 6) / items.length));
  const height = nextCellTop(items.length * pitch + 6);
  const board = { ...area, height };
  const ink = paintPlate(sheet, 'hoarding', board);
  const top = area.y + ((height - items.length * pitch) >> 1);
  items.forEach((item, index) => {
    const line = { ...inset(area, 3), y: top + index * pitch, height: pitch };
    if (item.isSelected) sheet.fill(line, ink);
    const onLine = item.isSelected ? 'ground' : ink;
    sheet.link(line, item.intent);
    sheet.write(item.label, inset(line, 3, 0), onLine);
    if (item.value) paintValue(sheet, item, line, onLine);
  });
  return area.y + height;
}

/** With no figures to show, the picture has their rows too, and the van waits under a short menu. */
const paintStreet: ScenePainter = (sheet, view, heist, moment) => {
  const left = BUILDING.columns + 2;
  const hasTakings = heist.figures.length + heist.kit.length > 0;
  const pavementRow = PAVEMENT_ROW + (hasTakings ? 0 : TAKINGS_ROWS);
  paintNight(sheet, pavementRow);
  paintMoon(sheet);
  paintBuilding(sheet, heist, 1, pavementRow, moment);
  paintTitle(sheet, view.title, sheet.cells(left, 0, COLUMNS - left - 3, 2));
  const wall = sheet.cells(left + 1, 3, COLUMNS - left - 2, PAVEMENT_ROW - 3);
  const menuBottom = paintMenu(sheet, itemsOf(view), wall);
  if (menuBottom <= (pavementRow - VEHICLE.rows) * CELL_HEIGHT)
    paintVehicle(sheet, heist, left - 1, pavementRow, moment);
  if (hasTakings) paintTakingsAcross(sheet, heist, paintRoad(sheet));
  paintWords(sheet, textOn(view), acrossPage(sheet, TOPS.words, TOPS.note - 4), 'accent');
  sheet.write(view.note, acrossPage(sheet, TOPS.note), 'plain');
};

const paintLanding: ScenePainter = (sheet, view, heist, moment) => {
  const { cellWidth } = sheet.skin;
  const BUTTON_COLUMNS = 10;
  const items = itemsOf(view);
  const beside = (row: number, rows: number): Rect =>
    sheet.cells(BUILDING.columns, row, COLUMNS - BUILDING.columns, rows);
  paintNight(sheet, PAVEMENT_ROW);
  paintBuilding(sheet, heist, 0, PAVEMENT_ROW, moment);
  paintTitle(sheet, view.title, inset(beside(0, 2), MARGIN, 0));
  const doors = items.filter(({ door }) => door);
  paintDoors(sheet, doors, beside(BUILDING.roof, BUILDING.rows));
  const banner = sheet.cells(0, PAVEMENT_ROW, COLUMNS, 1);
  const words = textOn(view);
  if (words)
    sheet.writeCentred(words, inset(banner, MARGIN, 0), paintSurface(sheet, 'banner', banner));

  sheet.writeRight(heist.grade ?? '', acrossPage(sheet, TOPS.prompt), 'accent');
  const road = paintRoad(sheet);
  paintTakingsAcross(sheet, heist, road);
  const buttons = indented(lineAt(road, CELL_HEIGHT, 2), road.width - BUTTON_COLUMNS * cellWidth);
  paintButtonRow(
    sheet,
    items.filter(({ door }) => !door),
    buttons,
  );
  paintWords(
    sheet,
    view.note,
    acrossPage(sheet, TOPS.words, TOPS.prompt - (TOPS.prompt % CELL_HEIGHT)),
    'bright',
  );
};

const paintEnding: ScenePainter = (sheet, view, heist, moment) => {
  const { columns, pavementRow } = ROUTE;
  const wordsTop = (pavementRow + 1) * CELL_HEIGHT;
  paintNight(sheet, pavementRow);
  paintMoon(sheet);
  paintTitle(
    sheet,
    view.title,
    inset(sheet.cells(3, 0, 26, 2), MARGIN, 0),
    heist.scene === 'caught' ? 'alert' : undefined,
  );
  paintRoute(sheet, heist);
  paintVehicle(sheet, heist, columns, pavementRow, moment);
  paintTakingsDown(sheet, heist, sheet.cells(columns + 1, 3, COLUMNS - columns - 1, 9));
  paintWords(
    sheet,
    textOn(view),
    acrossPage(sheet, wordsTop, wordsTop + 2 * CELL_HEIGHT),
    'accent',
  );
  paintButtonRow(sheet, itemsOf(view), sheet.cells(1, pavementRow + 3, COLUMNS - 2, 2));
  sheet.write(view.note, acrossPage(sheet, TOPS.note), 'plain');
};

const PAINTERS: Readonly<Record<HeistView['scene'], ScenePainter>> = {
  street: paintStreet,
  doors: paintLanding,
  escaped: paintEnding,
  caught: paintEnding,
};

export function paintHeist(sheet: Sheet, view: PageView, heist: HeistView, moment: Moment): void {
  const { scene, isAlarmed } = heist;
  const ending = scene === 'escaped' ? 'won' : scene === 'caught' ? 'lost' : null;
  const mood = ending ?? (isAlarmed ? 'last-try' : null);
  sheet.border = () => (mood ? sheet.skin.border(mood) : sheet.skin.scenery.border);
  PAINTERS[scene](sheet, view, heist, moment);
  sheet.write(view.prompt, acrossPage(sheet, TOPS.prompt), 'plain');
}
