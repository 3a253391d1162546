// The Large board, laid out once for every machine.
import type { BoardView, TaskView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import type { Intent } from '../../../model/intent';
import { promptText } from '../../../model/text';
import type { Moment } from '../../display/moment';
import { CELL_HEIGHT, indented, sliceOf } from '../area';
import { Column, paintCodes } from '../column';
import { HEADING_ROWS } from '../heading';
import { Sheet } from '../sheet';
import type { Ink, Mood, Skin } from '../skin';
import { paintButtons, paintHeadingWithHint } from './buttons';
import { paintHint } from './coaching';
import { isRoomy, paintNotes } from './notes';
import { isShort, LEADING, MARGIN, panelOf, underRows } from './places';
import { paintResult } from './result';
import { paintRows } from './rows';
import { paintRules } from './rules';
import { timelineOf, type Timeline } from './timeline';
import { paintWheel, WHEEL_CELLS } from './wheel';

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

/** What to press, and any news. Where room is short, the news that matters least is left out. */
function paintWords(sheet: Sheet, view: BoardView, room: Rect): void {
  const { cellWidth } = sheet.skin;
  const hasWheel =
    view.dial !== null &&
    !view.robot &&
    !view.message &&
    !view.warning &&
    room.height >= WHEEL_CELLS * CELL_HEIGHT;
  const indent = hasWheel ? WHEEL_CELLS * cellWidth + MARGIN : 0;
  if (hasWheel) paintWheel(sheet, view, room);
  const column = new Column(sheet, indented(room, indent), LEADING);
  const sayIfRoom = (words: string, ink: Ink): void => {
    if (column.hasRoomFor(words, ink)) column.say(words, ink);
  };

  if (view.message) {
    const fire: Intent = { kind: 'button', button: 'fire' };
    column.say(view.message, 'accent', view.messageSubmits ? fire : undefined);
    return;
  }
  column.warn(view.warning);
  if (!view.warning) for (const line of view.standing) sayIfRoom(line, 'good');
  if (view.entry?.againstNotes.length && !view.notes.cursor)
    sayIfRoom('Against your notes', 'accent');
  for (const prompt of view.prompts) sayIfRoom(promptText(prompt), 'plain');
  if (view.tries.current === 1 && needsGoal(view) && !isShort(view)) sayIfRoom(view.goal, 'plain');
  sayIfRoom(view.aside, 'accent');
}

function moodOf({ status, isLastTry }: BoardView, { hasEnded }: Timeline): Mood {
  if (status !== 'playing' && hasEnded) return status;
  return isLastTry ? 'last-try' : 'usual';
}

/** The rows and the border, which an example shares. */
export function paintPlayArea(sheet: Sheet, view: BoardView, moment: Moment): Timeline {
  const { skin } = sheet;
  const timeline = timelineOf(skin, view, moment);
  const { show } = timeline;
  const mood = moodOf(view, timeline);
  sheet.border = (line) => (show ? skin.showBorder(line, show) : skin.border(mood));
  paintRows(sheet, view, timeline, moment);
  return timeline;
}

export function paintLargeBoard(skin: Skin, view: BoardView, moment: Moment): Sheet {
  const sheet = new Sheet(skin);
  const panel = panelOf(sheet, view);
  const { hasEnded, show } = paintPlayArea(sheet, view, moment);
  if (view.hint) {
    paintHint(sheet, view, view.hint, panel);
    return sheet;
  }
  paintHeadingWithHint(sheet, view, panel);
  if (view.result && hasEnded) {
    paintResult(sheet, view, view.result, show);
    return sheet;
  }

  const column = new Column(sheet, panel, LEADING);
  column.take(HEADING_ROWS * CELL_HEIGHT);
  if (view.showsRules) paintRules(sheet, view, column);
  else paintNotes(sheet, view, column, isRoomy(view) ? 2 : 1);
  // The result waits for the last marks to land, and there is no row for the buttons to work on.
  if (view.result) return sheet;
  const tip = view.task && !view.showsRules ? paintTask(sheet, view, view.task) : '';
  if (needsGoal(view) && isShort(view))
    new Column(sheet, underRows(sheet, view), LEADING).say(view.goal, 'good');
  paintButtons(sheet, view, column);
  // With no row there are no buttons, to part the notes from the words.
  if (view.task && !view.entry) column.skip(CELL_HEIGHT);
  column.say(view.message ? '' : tip, 'good');
  paintWords(sheet, view, column.rest);
  return sheet;
}
