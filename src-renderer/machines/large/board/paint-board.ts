// The Large board, laid out once for every machine.
import type { BoardView, TaskView } from '../../../model/board-view';
import type { Moment } from '../../display/moment';
import { CELL_HEIGHT, sliceOf } from '../area';
import { Column, paintCodes } from '../column';
import { HEADING_ROWS } from '../heading';
import { paintSafeHead, safeHeadRows } from '../heist/safe-head';
import { Sheet } from '../sheet';
import type { Mood, Skin } from '../skin';
import { paintButtons, paintHeadingWithHint } from './buttons';
import { paintHint } from './coaching';
import { noteSizeOf, notesHeight, paintNotes } from './notes';
import {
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
import { paintWatchedRival, reactionAt } from './rival';
import { paintRows } from './rows';
import { paintRules } from './rules';
import { paintSuspects, sweepAt } from './suspects';
import { asTold } from './telling';
import { timelineOf, type Timeline } from './timeline';

/** Gives the tip back if there was no room for it. */
function paintTask(sheet: Sheet, view: BoardView, { tip, codes }: TaskView): string {
  const room = underRows(sheet, view);
  // A list of codes needs the gap that otherwise parts the words from the rows.
  const gained = codes.length > 0 ? CELL_HEIGHT : 0;
  const column = new Column(sheet, sliceOf(room, room.y - gained), LEADING);
  column.say(view.goal, 'good');
  if (codes.length > 0) paintCodes(sheet, column, codes);
  column.skip(CELL_HEIGHT / 2);
  if (!column.hasRoomFor(tip, 'plain')) return tip;
  column.say(tip, 'plain');
  return '';
}

/** Classic's goal is known to anyone who has put the rules away, and a task's has its own place. */
const needsGoal = ({ heading, showsRules, task }: BoardView): boolean =>
  heading !== null && !showsRules && !task;

function moodOf({ status, isLastTry, safe }: BoardView, { hasEnded }: Timeline): Mood {
  if (status !== 'playing' && hasEnded) return status;
  return isLastTry || safe?.isAlarmed ? 'last-try' : 'usual';
}

/** The rows and the border, which an example shares. */
export function paintPlayArea(sheet: Sheet, view: BoardView, moment: Moment): Timeline {
  const { skin } = sheet;
  const timeline = timelineOf(skin, view, moment);
  const { show } = timeline;
  const mood = moodOf(view, timeline);
  sheet.border = (line) => (show ? skin.showBorder(line, show) : skin.border(mood));
  paintRows(sheet, view, timeline, moment);
  const room = roomForSuspects(sheet, view);
  if (view.suspects && room) paintSuspects(sheet, view.suspects, room, sweepAt(moment));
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
  const hasSuspectsUnderRows = roomForSuspects(sheet, view) !== null;
  const notesRoom = notesHeight(view, noteSizeOf(view));
  if (view.rival?.isWatched)
    paintWatchedRival(sheet, view.rival, reactionAt(view.rival, timeline, moment), column);
  else if (view.showsRules) paintRules(sheet, view, column);
  else if (view.suspects && !hasSuspectsUnderRows && !view.notes.cursor)
    paintSuspects(
      sheet,
      view.suspects,
      column.take(Math.max(notesRoom, LEAST_SUSPECTS_HEIGHT)),
      sweepAt(moment),
    );
  else paintNotes(sheet, view, column, noteSizeOf(view));
  // The result waits for the last marks to land, and there is no row for the buttons to work on.
  if (view.result) return sheet;
  const tip = view.task && !view.showsRules ? paintTask(sheet, view, view.task) : '';
  if (needsGoal(view) && isShort(view) && !hasSuspectsUnderRows && !roomForCloseUp(sheet, view))
    new Column(sheet, underRows(sheet, view), LEADING).say(view.goal, 'good');
  paintButtons(sheet, view, column);
  // With no row there are no buttons, to part the notes from the words.
  if (view.task && !view.entry) column.skip(CELL_HEIGHT);
  column.say(view.message ? '' : tip, 'good');
  const isGoalDue = view.tries.current === 1 && needsGoal(view) && !isShort(view);
  paintPrompts(sheet, view, column.rest, isGoalDue ? view.goal : '');
  return sheet;
}
