// The panel while the coach speaks: the notes, where they always are, and the coach's words on a card under them.
import type { BoardView } from '../../../model/board-view';
import type { HintView, TellingView } from '../../../model/coach-view';
import type { Rect } from '../../../model/framebuffer';
import type { Tone } from '../../../model/view';
import { CELL_HEIGHT, sliceOf } from '../area';
import { Column } from '../column';
import type { DrawingName } from '../drawings';
import { HEADING_ROWS, paintHeading } from '../heading';
import { heightWithPieces, writeWithPieces } from '../pieced-words';
import { Sheet } from '../sheet';
import { buttonsHeight, paintButtons } from './buttons';
import { onCard, paintInSpare } from './card';
import { notesHeight, paintNotes } from './notes';
import { needsDigit, paintPalette, paletteHeight } from './palette';
import { LEADING, LEAST_SUSPECTS_HEIGHT, roomForSuspects } from './places';
import { paintSuspects } from './suspects';
import { leastHeightOf, paintTelling } from './telling';

export interface Paragraph {
  readonly text: string;
  readonly tone?: Tone;
}

/** The most generous of these that holds all the words is used. */
const SETTINGS = [
  { hasPieces: true, gap: CELL_HEIGHT, leading: CELL_HEIGHT },
  { hasPieces: false, gap: CELL_HEIGHT, leading: LEADING },
  { hasPieces: false, gap: 0, leading: CELL_HEIGHT },
] as const;
type Setting = (typeof SETTINGS)[number];

function sayAll(sheet: Sheet, paragraphs: readonly Paragraph[], area: Rect, how: Setting): Rect {
  const column = new Column(sheet, area, how.leading);
  column.take(how.gap);
  for (const { text, tone = 'bright' } of paragraphs) {
    const height = heightWithPieces(sheet.skin, text, area.width);
    if (!how.hasPieces) column.say(text, tone);
    else if (height > column.rest.height) sheet.leftOut.push(text);
    else writeWithPieces(sheet, text, column.take(height), tone);
  }
  return column.rest;
}

const settingFor = (
  { skin }: Sheet,
  paragraphs: readonly Paragraph[],
  area: Rect,
): Setting | undefined =>
  SETTINGS.find((each) => {
    const trial = new Sheet(skin);
    sayAll(trial, paragraphs, area, each);
    return trial.leftOut.length === 0;
  });

/** On a card that fills `area`. */
export function paintParagraphs(
  sheet: Sheet,
  paragraphs: readonly Paragraph[],
  area: Rect,
  picture?: DrawingName,
): void {
  const setting = settingFor(sheet, paragraphs, area) ?? SETTINGS[2];
  onCard(sheet, area, () => paintInSpare(sheet, sayAll(sheet, paragraphs, area, setting), picture));
}

export const fitsUnderNotes = (
  sheet: Sheet,
  view: BoardView,
  paragraphs: readonly Paragraph[],
  area: Rect,
): boolean =>
  notesHeight(view) <= area.height &&
  settingFor(sheet, paragraphs, sliceOf(area, area.y + notesHeight(view))) !== undefined;

/** The notes, unless the words need their room, and a page of words under them. */
export function paintCoaching(
  sheet: Sheet,
  view: BoardView,
  paragraphs: readonly Paragraph[],
  area: Rect,
  picture?: DrawingName,
): void {
  const column = new Column(sheet, area, LEADING);
  if (fitsUnderNotes(sheet, view, paragraphs, area)) paintNotes(sheet, view, column);
  paintParagraphs(sheet, paragraphs, column.rest, picture);
}

/** The notes, or piles that have no room under the rows, and then the sentences. Gives the area of the earlier ones. */
export function paintReason(sheet: Sheet, view: BoardView, telling: TellingView, area: Rect): Rect {
  const { skin } = sheet;
  const column = new Column(sheet, area, LEADING);
  const least = leastHeightOf(sheet, telling, area);
  const spare = (): number => column.rest.height - least;
  const { suspects } = view;
  const hasPiles = suspects && !roomForSuspects(sheet, view) && spare() >= LEAST_SUSPECTS_HEIGHT;
  const hasNotes = !hasPiles && spare() >= notesHeight(view);
  if (hasPiles) paintSuspects(sheet, suspects, column.take(LEAST_SUSPECTS_HEIGHT));
  if (hasNotes) paintNotes(sheet, view, column);
  else if (view.entry && needsDigit(skin, 1) && spare() >= paletteHeight(skin, 1))
    paintPalette(sheet, view, column, 1);
  if (spare() >= 5 * CELL_HEIGHT) column.take(CELL_HEIGHT);
  const { rest } = column;
  return onCard(sheet, rest, () => paintTelling(sheet, telling, rest));
}

export function paintHint(
  sheet: Sheet,
  view: BoardView,
  { name }: HintView,
  telling: TellingView,
  panel: Rect,
): void {
  const buttonsTop = sheet.raster.paper.height - buttonsHeight(sheet, view, panel.width);
  const warningTop = buttonsTop - new Column(sheet, panel, LEADING).heightOfWarning(view.warning);
  paintHeading(sheet, name, panel);
  const body = sliceOf(panel, HEADING_ROWS * CELL_HEIGHT, warningTop);
  const earlier = paintReason(sheet, view, telling, body);
  // The pointer need not leave the place where it asked for the hint.
  sheet.link({ ...panel, height: buttonsTop }, { kind: 'read', step: 1 });
  sheet.link(earlier, { kind: 'read', step: -1 });
  const foot = new Column(sheet, sliceOf(panel, warningTop), LEADING);
  foot.warn(view.warning);
  paintButtons(sheet, view, foot);
}
