// The foot of the panel: how the game stands, what to press, the dial's wheel, and any news.
import type { BoardView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import type { Intent } from '../../../model/intent';
import { promptText } from '../../../model/text';
import { CELL_HEIGHT, indented, sliceOf } from '../area';
import { Column } from '../column';
import { widest } from '../lettering';
import { Sheet } from '../sheet';
import type { Ink } from '../skin';
import { LEADING, MARGIN } from './places';
import { paintWheel, WHEEL_CELLS } from './wheel';

type Paragraph = readonly [words: string, ink: Ink];

interface Setting {
  readonly hasWheel: boolean;
  readonly leading: number;
}

interface Arrangement extends Setting {
  readonly paragraphs: readonly Paragraph[];
}

/** The first of these that holds every prompt is used. */
const SETTINGS: readonly Setting[] = [
  { hasWheel: true, leading: LEADING },
  { hasWheel: true, leading: CELL_HEIGHT },
  { hasWheel: false, leading: LEADING },
  { hasWheel: false, leading: CELL_HEIGHT },
];
const WHEEL_HEIGHT = WHEEL_CELLS * CELL_HEIGHT;

/** What to say, fullest first. A symbol that goes against the notes is news, in place of the standing and, if need be, of the first prompt. */
function wordingsOf({ entry, standing, warning, prompts }: BoardView): Paragraph[][] {
  const tips = prompts.map((prompt): Paragraph => [promptText(prompt), 'plain']);
  if (entry?.againstNotes.length && entry.hasCursor)
    return [tips, tips.slice(1)].map((rest) => [['Against your notes', 'accent'], ...rest]);
  return [
    warning ? tips : [[standing.join('  '), entry?.hasTooManyChanges ? 'alert' : 'good'], ...tips],
  ];
}

/** Words go beside the wheel for as long as they fit there, and then under it. Says whether all that must be said was. */
function paintWith(
  sheet: Sheet,
  view: BoardView,
  room: Rect,
  { hasWheel, leading, paragraphs }: Arrangement,
  asides: readonly Paragraph[],
): boolean {
  const { skin } = sheet;
  const top = new Column(sheet, room, leading);
  top.warn(view.warning);
  const beside = indented({ ...room, height: WHEEL_HEIGHT }, WHEEL_CELLS * skin.cellWidth + MARGIN);
  const areas = hasWheel ? [beside, sliceOf(room, room.y + WHEEL_HEIGHT)] : [top.rest];
  let columns = areas.map((area) => new Column(sheet, area, leading));

  function say([words, ink]: Paragraph): boolean {
    const at = columns.findIndex(
      (column) =>
        column.hasRoomFor(words, ink) && widest(skin, words.split(' ')) <= column.rest.width,
    );
    if (at < 0) return false;
    columns = columns.slice(at);
    columns[0]?.say(words, ink);
    return true;
  }

  if (hasWheel) paintWheel(sheet, view, room);
  const isWhole = paragraphs.map(say).every(Boolean);
  asides.forEach(say);
  return isWhole;
}

/** At a safe the wheel stays under it, since a tool may speak after every row. */
function paintMessage(sheet: Sheet, view: BoardView, room: Rect): void {
  const fire: Intent | undefined = view.messageSubmits
    ? { kind: 'button', button: 'fire' }
    : undefined;
  const column = new Column(sheet, room, LEADING);
  column.say(view.message, 'accent', fire);
  if (view.safe && view.dial && column.rest.height >= WHEEL_HEIGHT)
    paintWheel(sheet, view, column.rest);
}

/** A message takes the place of all else. The `goal` and the view's aside are said only if there is room. */
export function paintPrompts(sheet: Sheet, view: BoardView, room: Rect, goal: string): void {
  if (view.message) {
    paintMessage(sheet, view, room);
    return;
  }
  const mayHaveWheel =
    view.dial && !view.rival?.isWatched && !view.warning && room.height >= WHEEL_HEIGHT;
  const wordings = wordingsOf(view);
  const arrangements = SETTINGS.filter(({ hasWheel }) => mayHaveWheel || !hasWheel).flatMap(
    (setting) => wordings.map((paragraphs) => ({ ...setting, paragraphs })),
  );
  const isEnough = (each: Arrangement): boolean =>
    paintWith(new Sheet(sheet.skin), view, room, each, []);
  const chosen = arrangements.find(isEnough) ?? arrangements.at(-1);
  if (!chosen) return;
  // Where the prompts leave no room for the wheel, it takes their place while the stick is pushed.
  if (mayHaveWheel && !chosen.hasWheel && view.dial.aimed) paintWheel(sheet, view, room);
  else
    paintWith(sheet, view, room, chosen, [
      [goal, 'plain'],
      [view.aside, 'accent'],
    ]);
}
