// The panel while the coach speaks: the notes, small, and the coach's words under them.
import type { BoardView } from '../../../model/board-view';
import type { HintView, TellingView } from '../../../model/coach-view';
import type { Rect } from '../../../model/framebuffer';
import { legendText } from '../../../model/text';
import type { Tone } from '../../../model/view';
import { bottomOf, CELL_HEIGHT, sliceOf } from '../area';
import { Column } from '../column';
import { HEADING_ROWS, paintHeading } from '../heading';
import { linesOf, widest } from '../lettering';
import { Sheet } from '../sheet';
import { buttonsHeight, paintButtons } from './buttons';
import { notesHeight, paintNotes } from './notes';
import { LEADING, LEAST_SUSPECTS_HEIGHT, roomForSuspects } from './places';
import { paintSuspects } from './suspects';
import { heightOfLines, leastHeightOf, paintTelling } from './telling';

export interface Paragraph {
  readonly text: string;
  readonly tone?: Tone;
}

/** The most generous of these that holds all the words is used. The notes are the last thing to go. */
const SETTINGS = [
  { hasNotes: true, gap: CELL_HEIGHT, leading: LEADING },
  { hasNotes: true, gap: 0, leading: CELL_HEIGHT },
  { hasNotes: false, gap: 0, leading: LEADING },
];

/** The notes, and a page of a worked example under them. */
export function paintCoaching(
  sheet: Sheet,
  view: BoardView,
  paragraphs: readonly Paragraph[],
  area: Rect,
): void {
  function sayAll(on: Sheet, { hasNotes, gap, leading }: (typeof SETTINGS)[number]): Sheet {
    const column = new Column(on, area, leading);
    column.take((hasNotes ? notesHeight(view, 1) : 0) + gap);
    for (const { text, tone } of paragraphs) column.say(text, tone ?? 'bright');
    return on;
  }
  const fitting = SETTINGS.find((each) => sayAll(new Sheet(sheet.skin), each).leftOut.length === 0);
  const setting = fitting ?? { hasNotes: false, gap: 0, leading: CELL_HEIGHT };
  if (setting.hasNotes) paintNotes(sheet, view, new Column(sheet, area, LEADING), 1);
  sayAll(sheet, setting);
}

/** The notes, or piles that have no room under the rows, and then the sentences. Gives the area of the earlier ones. */
export function paintReason(sheet: Sheet, view: BoardView, telling: TellingView, area: Rect): Rect {
  const column = new Column(sheet, area, LEADING);
  const spare = area.height - leastHeightOf(sheet, telling, area);
  const { suspects } = view;
  if (suspects && !roomForSuspects(sheet, view) && spare >= LEAST_SUSPECTS_HEIGHT)
    paintSuspects(sheet, suspects, column.take(LEAST_SUSPECTS_HEIGHT));
  else if (spare >= notesHeight(view, 1)) paintNotes(sheet, view, column, 1);
  const GAP_NEEDS = 9 * CELL_HEIGHT;
  if (column.rest.y > area.y && column.rest.height >= GAP_NEEDS) column.take(CELL_HEIGHT);
  return paintTelling(sheet, telling, column.rest);
}

/** What the marks mean, at the foot of `area`, if a short reason will leave that free. */
function paintKey(
  sheet: Sheet,
  { legend }: BoardView,
  { lines, keepsBack }: TellingView,
  area: Rect,
): void {
  const whole = legend.map(legendText);
  const brief = legend.map((entry) => legendText({ ...entry, meaning: entry.meaning.slice(-1) }));
  const key = (widest(sheet.skin, whole) <= area.width ? whole : brief).join('\n');
  const height = linesOf(sheet.skin, key, area.width).length * CELL_HEIGHT;
  const CONCLUSION_HEIGHT = 2 * CELL_HEIGHT;
  const taken =
    heightOfLines(sheet, lines, area) + CELL_HEIGHT + (keepsBack ? CONCLUSION_HEIGHT : 0);
  if (taken + height <= area.height)
    new Column(sheet, sliceOf(area, bottomOf(area) - height), CELL_HEIGHT).say(key, 'plain');
}

export function paintHint(
  sheet: Sheet,
  view: BoardView,
  { name }: HintView,
  telling: TellingView,
  panel: Rect,
): void {
  const buttonsTop = sheet.raster.paper.height - buttonsHeight(sheet, view, panel.width);
  paintHeading(sheet, name, panel);
  const earlier = paintReason(
    sheet,
    view,
    telling,
    sliceOf(panel, HEADING_ROWS * CELL_HEIGHT, buttonsTop),
  );
  paintKey(sheet, view, telling, sliceOf(panel, earlier.y, buttonsTop));
  // The pointer need not leave the place where it asked for the hint.
  sheet.link({ ...panel, height: buttonsTop }, { kind: 'read', step: 1 });
  sheet.link(earlier, { kind: 'read', step: -1 });
  paintButtons(sheet, view, new Column(sheet, { ...panel, y: buttonsTop }, LEADING));
}
