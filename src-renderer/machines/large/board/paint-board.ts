// The Large board, laid out once for every machine.
import type { BoardView, TaskView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import type { Moment } from '../../display/moment';
import { CELL_HEIGHT, sliceOf } from '../area';
import { Column, paintCodes } from '../column';
import { HEADING_ROWS } from '../heading';
import { paintSafeHead, safeHeadRows } from '../heist/safe-head';
import { linesOf } from '../lettering';
import { Sheet } from '../sheet';
import type { Mood, Skin } from '../skin';
import { paintButtons, paintHeadingWithHint } from './buttons';
import { onCard, paintInSpare, paintOnCard } from './card';
import { paintHint } from './coaching';
import { notesHeight, paintNotes } from './notes';
import { needsDigit, paintPalette, paletteHeight } from './palette';
import {
  isRoomy,
  isShort,
  LEADING,
  LEAST_SUSPECTS_HEIGHT,
  panelOf,
  roomForCloseUp,
  roomForSuspects,
  underRows,
} from './places';
import { paintPrompts } from './prompts';
import { paintResult } from './result';
import { paintWatchedRival } from './rival';
import { paintRows } from './rows';
import { paintRules } from './rules';
import { paintSuspects, sweepAt } from './suspects';
import { asTold } from './telling';
import { timelineOf, type Timeline } from './timeline';

/** A card from under the last row to the foot of the tube. */
function onCardUnderRows<Made>(sheet: Sheet, view: BoardView, paint: (room: Rect) => Made): Made {
  const room = underRows(sheet, view);
  const words = { ...room, width: room.width - sheet.skin.cellWidth };
  const card = sliceOf(words, room.y - CELL_HEIGHT);
  return onCard(sheet, card, () => paint(words));
}

/** Gives the tip back if it is for the panel. */
function paintTask(sheet: Sheet, view: BoardView, { tip, codes }: TaskView, room: Rect): string {
  // A list of codes needs the gap that otherwise parts the words from the rows, and the card's margin.
  const whole = {
    ...sliceOf(room, room.y - CELL_HEIGHT),
    width: room.width + sheet.skin.cellWidth,
  };
  const column = new Column(sheet, codes.length > 0 ? whole : room, LEADING);
  column.say(view.goal, 'accent');
  if (codes.length > 0) paintCodes(sheet, column, codes);
  column.skip(CELL_HEIGHT / 2);
  // With no row to build, the panel has room to spare.
  const isSaidHere =
    column.hasRoomFor(tip, 'plain') && !(isRoomy(view) && view.rowCount === view.rows.length);
  if (isSaidHere) column.say(tip, 'plain');
  paintInSpare(sheet, column.rest);
  return isSaidHere ? '' : tip;
}

/** Listed codes take the room under the rows, so the words about them stand in the panel. */
function paintListed(sheet: Sheet, view: BoardView, { codes, tip }: TaskView, panel: Column): void {
  const GOAL_ROWS = 4;
  const room = underRows(sheet, view);
  const tipRows = tip ? 1 + linesOf(sheet.skin, tip, room.width).length : 0;
  const bottom = sheet.raster.paper.height - tipRows * CELL_HEIGHT;
  const under = new Column(sheet, sliceOf(room, room.y, bottom), LEADING);
  paintCodes(sheet, under, codes);
  new Column(sheet, sliceOf(room, under.rest.y), CELL_HEIGHT).say(tip, 'plain');
  panel.take(CELL_HEIGHT);
  const card = panel.take(GOAL_ROWS * CELL_HEIGHT);
  paintOnCard(sheet, view.goal, 'accent', card);
  if (!view.hasPad) panel.take(CELL_HEIGHT);
}

/** The notes, or the suspects in their place, and under them the pieces to choose from. */
function paintWorkings(sheet: Sheet, view: BoardView, column: Column, moment: Moment): void {
  const { suspects, notes, hasPad, task } = view;
  if (suspects && !roomForSuspects(sheet, view) && !notes.cursor) {
    const hasKeys = !hasPad && needsDigit(sheet.skin, 1);
    const height = notesHeight(view) - (hasKeys ? paletteHeight(sheet.skin, 1) : 0);
    const area = column.take(Math.max(height, LEAST_SUSPECTS_HEIGHT));
    paintSuspects(sheet, suspects, area, sweepAt(moment));
    if (hasKeys) paintPalette(sheet, view, column, 1);
    return;
  }
  paintNotes(sheet, view, column);
  if (!isRoomy(view) || task?.codes.length) return;
  column.take(CELL_HEIGHT);
  // A pad has its wheel instead, and a board that is won by striking has no row to put them in.
  if (hasPad || (task && view.rowCount === view.rows.length)) return;
  paintPalette(sheet, view, column, 2);
  if (!needsDigit(sheet.skin, 1)) column.take(CELL_HEIGHT);
}

/** Classic's goal is known to anyone who has put the rules away, and a task's has its own place. */
const needsGoal = ({ heading, showsRules, task }: BoardView): boolean =>
  heading !== null && !showsRules && !task;

function moodOf({ status, result, isLastTry, safe }: BoardView, { hasEnded }: Timeline): Mood {
  if (status !== 'playing' && hasEnded) return result?.isRobots ? 'usual' : status;
  return isLastTry || safe?.isAlarmed ? 'last-try' : 'usual';
}

/** The rows and the border, which an example shares. */
export function paintPlayArea(sheet: Sheet, view: BoardView, moment: Moment): Timeline {
  const { skin } = sheet;
  const timeline = timelineOf(skin, view, moment);
  const { show } = timeline;
  const mood = moodOf(view, timeline);
  sheet.border = (line) => (show ? skin.showBorder(line, show) : skin.border(mood));
  const room = roomForSuspects(sheet, view);
  if (view.suspects && room) paintSuspects(sheet, view.suspects, room, sweepAt(moment));
  paintRows(sheet, view, timeline, moment);
  return timeline;
}

export function paintLargeBoard(skin: Skin, whole: BoardView, moment: Moment): Sheet {
  const view = asTold(whole, moment);
  const sheet = new Sheet(skin);
  const panel = panelOf(sheet, view);
  const timeline = paintPlayArea(sheet, view, moment);
  const { hasEnded, show } = timeline;
  if (view.hint && view.telling) {
    paintHint(sheet, view, view.hint, view.telling, panel);
    return sheet;
  }
  if (view.safe) paintSafeHead(sheet, view, view.safe, panel, timeline, moment);
  else paintHeadingWithHint(sheet, view, panel);
  if (view.result && hasEnded) {
    paintResult(sheet, view, view.result, show);
    return sheet;
  }

  const column = new Column(sheet, panel, LEADING);
  column.take((view.safe ? safeHeadRows(view) : HEADING_ROWS) * CELL_HEIGHT);
  if (view.rival?.isWatched) paintWatchedRival(sheet, view.rival, column);
  else if (view.showsRules) paintRules(sheet, view, column);
  else paintWorkings(sheet, view, column, moment);
  const { task } = view;
  const isListed = task && task.codes.length > 0 && isRoomy(view);
  if (isListed) paintListed(sheet, view, task, column);
  const tip =
    task && !isListed && !view.showsRules
      ? onCardUnderRows(sheet, view, (room) => paintTask(sheet, view, task, room))
      : '';
  const isFreeUnderRows = !roomForSuspects(sheet, view) && !roomForCloseUp(sheet, view);
  if (needsGoal(view) && isShort(view) && isFreeUnderRows)
    onCardUnderRows(sheet, view, (room) => {
      // A lock's long rule needs the card's top margin too.
      const fits = new Column(sheet, room, LEADING).hasRoomFor(view.goal, 'accent');
      const words = new Column(sheet, fits ? room : sliceOf(room, room.y - CELL_HEIGHT), LEADING);
      words.say(view.goal, 'accent');
      paintInSpare(sheet, words.rest);
    });
  paintButtons(sheet, view, column);
  column.say(view.message ? '' : tip, 'good');
  const isGoalDue =
    (view.tries.current === 1 || view.rules.locks.length > 0) && needsGoal(view) && !isShort(view);
  paintPrompts(sheet, view, column.rest, isGoalDue ? view.goal : '');
  return sheet;
}
