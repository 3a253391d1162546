// The panel while the coach speaks: the notes, small, and the coach's words under them.
import type { BoardView, HintView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { legendText } from '../../../model/text';
import type { Tone } from '../../../model/view';
import { CELL_HEIGHT, sliceOf } from '../area';
import { Column } from '../column';
import { HEADING_ROWS, paintHeading } from '../heading';
import { linesOf } from '../lettering';
import { Sheet } from '../sheet';
import { buttonsHeight, paintButtons } from './buttons';
import { notesHeight, paintNotes } from './notes';
import { LEADING } from './places';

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

/** The `asides` are said only if there is room left for them. */
export function paintCoaching(
  sheet: Sheet,
  view: BoardView,
  paragraphs: readonly Paragraph[],
  area: Rect,
  asides: readonly string[] = [],
): void {
  function sayAll(on: Sheet, { hasNotes, gap, leading }: (typeof SETTINGS)[number]): Sheet {
    const column = new Column(on, area, leading);
    column.take((hasNotes ? notesHeight(view, 1) : 0) + gap);
    for (const { text, tone } of paragraphs) column.say(text, tone ?? 'bright');
    column.skip(CELL_HEIGHT / 2);
    if (column.hasRoomFor(asides.join('\n'), 'quiet')) column.say(asides.join('\n'), 'quiet');
    return on;
  }
  const fitting = SETTINGS.find((each) => sayAll(new Sheet(sheet.skin), each).leftOut.length === 0);
  const setting = fitting ?? { hasNotes: false, gap: 0, leading: CELL_HEIGHT };
  if (setting.hasNotes) paintNotes(sheet, view, new Column(sheet, area, LEADING), 1);
  sayAll(sheet, setting);
}

const keyTo = ({ legend, notes }: BoardView): string[] => [
  ...legend.map(legendText),
  ...(notes.counts.some(Boolean) ? ['Has: how many of it'] : []),
];

export function paintHint(sheet: Sheet, view: BoardView, hint: HintView, panel: Rect): void {
  const { name, words, hasKey, isObjection } = hint;
  const onward = isObjection ? 'erase' : 'hint';
  const top = HEADING_ROWS * CELL_HEIGHT;
  const topOfButtons = (shown: BoardView): number =>
    sheet.raster.paper.height - buttonsHeight(sheet, shown, panel.width);
  const bottomOfWords = top + linesOf(sheet.skin, words, panel.width).length * CELL_HEIGHT;
  // The longest reasons, in the narrowest panel, leave room for only one button.
  const withButtons =
    bottomOfWords <= topOfButtons(view)
      ? view
      : { ...view, buttons: view.buttons.filter(({ button }) => button === onward) };
  const buttonsTop = topOfButtons(withButtons);
  paintHeading(sheet, name, panel);
  const area = sliceOf(panel, top, buttonsTop);
  paintCoaching(sheet, view, [{ text: words }], area, hasKey ? keyTo(view) : []);
  // The pointer need not leave the place where it asked for the hint.
  sheet.link({ ...panel, height: buttonsTop }, { kind: 'button', button: onward });
  paintButtons(sheet, withButtons, new Column(sheet, { ...panel, y: buttonsTop }, LEADING));
}
