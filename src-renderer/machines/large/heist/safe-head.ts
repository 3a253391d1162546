// The head of the board's panel in a run: the safe, its dial, its par and the kit.
import { KIT_SIZE } from '../../../../src-shared/heist/kit';
import type { BoardView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import type { CarriedTool, SafeView } from '../../../model/heist-view';
import { say } from '../../../model/say';
import type { Moment } from '../../display/moment';
import { CELL_HEIGHT, indented, inset, lineAt } from '../area';
import type { Timeline } from '../board/timeline';
import { boardButton, paintSolidButton, widthForLabel } from '../button';
import { drawing } from '../drawings';
import { HEADING_ROWS } from '../heading';
import { sizeToFit } from '../lettering';
import type { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { isOffBeat, paintAlarm } from './alarm';
import { DIAL_COLUMNS, paintDial } from './dial';
import { OPEN_DOOR_CELLS, openingOf, paintSafe, type Opening } from './opening';
import { pictureIn, SAFE_CELLS } from './pictures';
import { paintSurface } from './surfaces';

const NAME_ROWS = 2;
const FULL_ROWS = NAME_ROWS + SAFE_CELLS;
const PANEL_ROWS = 24;
/** What the standing and the prompts need. Five slots leave a narrow panel. */
const ROWS_FOR_PROMPTS = { wide: 7, narrow: 8 };

/**
 * With no room for the picture, it has only as many rows as a plain heading. This goes by the board
 * and not by the words or buttons of the moment, so that the notes stay where they are.
 */
export function safeHeadRows({ rules, fib, hasMore, showsRules }: BoardView): number {
  const buttonRows = fib || hasMore.above || hasMore.below ? 4 : 2;
  const left = PANEL_ROWS - FULL_ROWS - (1 + rules.symbols) - buttonRows;
  const spare = left - (rules.pegs < 5 ? ROWS_FOR_PROMPTS.wide : ROWS_FOR_PROMPTS.narrow);
  if (showsRules || spare < 0) return HEADING_ROWS;
  return FULL_ROWS + Number(spare > 1);
}

const TOOL_INKS: Readonly<Record<CarriedTool['state'], Ink>> = {
  ready: 'accent',
  working: 'good',
  idle: 'quiet',
  spent: 'plain',
};

/** A tool that is working is in inverse, and one that is spent is struck through, so that colour is not the only sign. */
function paintKit(sheet: Sheet, { kit }: SafeView, line: Rect): void {
  const { cellWidth } = sheet.skin;
  const cells = line.height / CELL_HEIGHT;
  const pitch = Math.min(cells + 1, Math.floor(line.width / cellWidth / KIT_SIZE)) * cellWidth;
  kit.forEach(({ tool, state }, index) => {
    const area = { ...line, x: line.x + index * pitch, width: cells * cellWidth };
    const ink = TOOL_INKS[state];
    const picture = cells > 1 ? sheet.trueToShape(tool) : drawing(`small-${tool}`);
    if (state === 'working') sheet.fill(area, ink);
    sheet.draw(picture, area, state === 'working' ? 'ground' : ink);
    if (state !== 'spent') return;
    const stroke = { ...area, y: area.y + (area.height >> 1) - 1, height: cells };
    if (cells > 1) sheet.fill(inset(stroke, 0, -1), 'ground');
    sheet.fill(stroke, ink);
  });
}

function paintName(sheet: Sheet, view: BoardView, { isBoss }: SafeView, line: Rect): void {
  const { skin } = sheet;
  const button = view.buttons.find((each) => each.button === 'hint');
  const taken = button ? widthForLabel(skin, button.label, 2) : 0;
  const plate = { ...line, width: line.width - taken };
  const ink = paintSurface(sheet, isBoss ? 'banner' : 'nameplate', plate);
  const name = (view.heading ?? '').toUpperCase();
  sheet.writeCentred(
    name,
    { ...plate, y: 1 },
    ink,
    sizeToFit(skin, name, plate.width - 4, ['tall']),
  );
  if (!button) return;
  paintSolidButton(sheet, { ...boardButton(button), tone: 'accent' }, indented(line, plate.width));
}

function paintLoot(sheet: Sheet, { score }: Opening, area: Rect): void {
  const figure = say.format.number(score);
  sheet.writeRight(say.run.figures.score, lineAt(area, CELL_HEIGHT), 'quiet');
  sheet.writeRight(figure, lineAt(area, 2 * CELL_HEIGHT, 2), 'accent', 'tall');
}

export function paintSafeHead(
  sheet: Sheet,
  view: BoardView,
  safe: SafeView,
  panel: Rect,
  timeline: Timeline,
  moment: Moment,
): void {
  const { cellWidth } = sheet.skin;
  paintName(sheet, view, safe, lineAt(panel, 0, NAME_ROWS));
  const isSmall = !timeline.hasEnded && safeHeadRows(view) < FULL_ROWS;
  const body = lineAt(panel, NAME_ROWS * CELL_HEIGHT, isSmall ? 1 : SAFE_CELLS);
  if (isSmall) {
    const kit = indented(body, body.width - 2 * KIT_SIZE * cellWidth);
    const bell = { ...body, x: kit.x - 2 * cellWidth, width: cellWidth };
    const pigment = safe.isAlarmed && isOffBeat(moment) ? 'gold' : 'red';
    if (safe.isAlarmed)
      sheet.place(pictureIn(sheet.skin, 'small-bell', pigment), bell, 'drawing', 'alarm');
    sheet.write(safe.par, { ...body, width: bell.x - body.x }, 'quiet');
    paintKit(sheet, safe, kit);
    return;
  }

  const opening = openingOf(view, safe, timeline, moment);
  paintSafe(sheet, safe, { ...body, width: SAFE_CELLS * cellWidth }, opening, 1);
  if (opening.isCracked) {
    paintLoot(sheet, opening, indented(body, (SAFE_CELLS + OPEN_DOOR_CELLS[1]) * cellWidth));
    return;
  }
  const beside = indented(body, (SAFE_CELLS + 1) * cellWidth);
  const top = lineAt(beside, 0, 2);
  const dial = { ...top, width: DIAL_COLUMNS * cellWidth };
  if (safe.isAlarmed) paintAlarm(sheet, { ...dial, width: 2 * cellWidth }, moment);
  else paintDial(sheet, view, dial, timeline, moment);
  // It may take half of the margin's cell.
  const par = indented({ ...top, width: top.width + cellWidth / 2 }, dial.width + 2);
  sheet.write(safe.par, par, 'quiet');
  paintKit(sheet, safe, lineAt(beside, top.height, 2));
}
