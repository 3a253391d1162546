// The foot of the panel: how the game stands, what to press, the dial's wheel, and any news.
import type { BoardView, Prompt } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import type { Intent } from '../../../model/intent';
import { say } from '../../../model/say';
import { bottomOf, CELL_HEIGHT, indented, lineAt, nextCellTop, sliceOf } from '../area';
import { Column } from '../column';
import { linesOf } from '../lettering';
import { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { onCard } from './card';
import { paintKeyCaps, type CapSetting } from './key-caps';
import { LEADING, MARGIN } from './places';
import { paintWheel, WHEEL_CELLS } from './wheel';

interface Arrangement {
  /** The prompts stand all beside the wheel, or all but the wheel's own under it. */
  readonly wheel: 'beside' | 'above' | 'none';
  readonly caps: CapSetting;
  /** Whether the news stands clear of the buttons over it, which takes a row. */
  readonly isSpaced: boolean;
  readonly prompts: readonly Prompt[];
}

const WHEEL_HEIGHT = WHEEL_CELLS * CELL_HEIGHT;
const SPACINGS: readonly Pick<Arrangement, 'caps' | 'isSpaced'>[] = [
  { caps: 'roomy', isSpaced: true },
  { caps: 'close', isSpaced: true },
  { caps: 'close', isSpaced: false },
  { caps: 'bare', isSpaced: false },
];

const isAgainstNotes = ({ entry }: BoardView): boolean =>
  !!entry?.hasCursor && entry.againstNotes.length > 0;

/** A symbol that goes against the notes is news, in place of the standing. */
function newsOf(view: BoardView): readonly [words: string, ink: Ink] {
  if (isAgainstNotes(view)) return [say.board.againstNotes, 'accent'];
  const standing = view.warning ? '' : view.standing.join('  ');
  return [standing, view.entry?.hasTooManyChanges ? 'alert' : 'good'];
}

/** Gives the room that is left, or null if not all was said. */
function paintWith(
  sheet: Sheet,
  view: BoardView,
  room: Rect,
  { wheel, caps, isSpaced, prompts }: Arrangement,
): Rect | null {
  const top = new Column(sheet, room, CELL_HEIGHT);
  const [news, ink] = newsOf(view);
  top.warn(view.warning);
  if (!top.hasRoomFor(news, ink)) return null;
  const lines = news ? linesOf(sheet.skin, news, room.width) : [];
  const place = top.take((lines.length + Number(isSpaced && news !== '')) * CELL_HEIGHT);
  lines.forEach((line, at) =>
    sheet.write(line, lineAt(place, isSpaced ? 4 + at * LEADING : at * CELL_HEIGHT), ink),
  );
  if (wheel === 'none') return paintKeyCaps(sheet, prompts, top.rest, caps);
  if (caps === 'roomy' && !news) top.take(CELL_HEIGHT);
  const { rest } = top;
  if (rest.height < WHEEL_HEIGHT) return null;
  paintWheel(sheet, view, rest);
  const beside = indented(rest, WHEEL_CELLS * sheet.skin.cellWidth + MARGIN);
  const under = sliceOf(rest, rest.y + WHEEL_HEIGHT);
  if (wheel === 'beside') {
    const left = paintKeyCaps(sheet, prompts, beside, caps);
    return left && sliceOf(rest, Math.max(left.y, under.y));
  }
  const caption = { ...beside, y: rest.y + CELL_HEIGHT, height: WHEEL_HEIGHT - CELL_HEIGHT };
  const hasCaption = paintKeyCaps(sheet, prompts.slice(0, 1), caption, caps);
  return hasCaption && paintKeyCaps(sheet, prompts.slice(1), under, caps);
}

/** At a safe the wheel stays under it, since a tool may speak after every row. */
function paintMessage(sheet: Sheet, view: BoardView, room: Rect): void {
  const fire: Intent | undefined = view.messageSubmits
    ? { kind: 'button', button: 'fire' }
    : undefined;
  const top = new Column(sheet, room, LEADING);
  top.warn(view.warning);
  const { rest } = top;
  const isRoomy = new Column(sheet, sliceOf(rest, rest.y + MARGIN), LEADING).hasRoomFor(
    view.message,
    'accent',
  );
  function say(on: Sheet): Rect {
    const area = sliceOf(rest, rest.y + (isRoomy ? MARGIN : 0));
    const column = new Column(on, area, isRoomy ? LEADING : CELL_HEIGHT);
    column.say(view.message, 'accent', fire);
    return column.rest;
  }
  const under = say(new Sheet(sheet.skin));
  const hasWheel = view.safe && view.dial && under.height >= WHEEL_HEIGHT;
  const bottom = Math.min(bottomOf(rest), under.y + (hasWheel ? 0 : CELL_HEIGHT));
  onCard(sheet, sliceOf(rest, rest.y, bottom), () => say(sheet));
  if (hasWheel) paintWheel(sheet, view, under);
}

/** Fullest first. News may take the first prompt's room, and a warning that of all the others. */
function arrangementsOf(view: BoardView): Arrangement[] {
  const { dial, rival, warning, prompts } = view;
  const wheels = dial && !rival?.isWatched && !warning ? (['beside', 'above'] as const) : [];
  const wordings = [
    prompts,
    ...(isAgainstNotes(view) ? [prompts.slice(1)] : []),
    ...(warning ? [prompts.slice(0, 1)] : []),
  ];
  return [wheels, ['none'] as const].flatMap((kinds) =>
    wordings.flatMap((some) =>
      SPACINGS.flatMap((spacing) => kinds.map((wheel) => ({ wheel, ...spacing, prompts: some }))),
    ),
  );
}

/** A message takes the place of all but a warning. The `goal` and the view's aside are said only if there is room. */
export function paintPrompts(sheet: Sheet, view: BoardView, room: Rect, goal: string): void {
  if (view.message) {
    paintMessage(sheet, view, room);
    return;
  }
  const arrangements = arrangementsOf(view);
  const chosen =
    arrangements.find((each) => paintWith(new Sheet(sheet.skin), view, room, each)) ??
    arrangements.at(-1);
  if (!chosen) return;
  // Where the prompts leave no room for the wheel, it takes their place while the stick is pushed.
  if (chosen.wheel === 'none' && view.dial?.aimed && !view.warning && room.height >= WHEEL_HEIGHT) {
    paintWheel(sheet, view, room);
    return;
  }
  const left = paintWith(sheet, view, room, chosen);
  if (!left) return;
  const column = new Column(sheet, sliceOf(room, nextCellTop(left.y), bottomOf(room)), CELL_HEIGHT);
  for (const aside of [goal, view.aside])
    if (column.hasRoomFor(aside, 'accent')) column.say(aside, 'accent');
}
