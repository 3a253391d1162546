// The panel of a finished game.
import type { BoardView, ResultView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { promptText } from '../../../model/text';
import { CELL_HEIGHT, indented, inWholeCells, lineAt, sliceOf } from '../area';
import { choiceButton, paintButton } from '../button';
import { Column } from '../column';
import { linesOf, sizeToFit, widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import type { Show } from '../skin';
import { MARGIN, panelOf, roomForSpread } from './places';
import { paintSpread } from './unused-rows';

/** In pixels from the top of the paper. */
const USUAL = { headline: 24, facts: 42, records: 88, choices: 112, foot: 181, factLeading: 9 };
type Tops = typeof USUAL;
/** A run's safe stands over the rest, which closes up further if the choices are many. */
const CROWDED: Tops = { ...USUAL, headline: 48, facts: 64, records: 96, factLeading: 8 };
const UNDER_SAFE: Tops = { ...CROWDED, facts: 72, records: 112, choices: 136 };
const FEW_CHOICES = 3;
const STARS_HEIGHT = 17;
const MOST_LINES_OF_CHOICES = 5;
const WIDEST_PITCH = 15;
/** The last choice, which is the way out, stands this much further from the others. */
const APART = 4;

function paintFacts(sheet: Sheet, { facts, stars }: ResultView, panel: Rect, tops: Tops): void {
  const top = tops.facts + (stars ? STARS_HEIGHT : 0);
  const starLine = lineAt(panel, tops.facts - 2, 2);
  if (stars) sheet.write(Array.from(stars).join(' '), starLine, 'accent', 'large');
  facts.forEach(([name, value], index) => {
    const valuesAt = inWholeCells(sheet.skin, widthOf(sheet.skin, name));
    const line = lineAt(panel, top + index * tops.factLeading);
    sheet.write(name, line, 'quiet');
    sheet.writeRight(value, indented(line, valuesAt), 'bright');
  });
}

/** Those that there is no line for stand side by side on the last. */
function paintChoices(
  sheet: Sheet,
  { choices, selected }: BoardView,
  panel: Rect,
  tops: Tops,
): void {
  const lines = Math.min(choices.length, MOST_LINES_OF_CHOICES);
  const pitch = Math.min(
    WIDEST_PITCH,
    Math.floor((tops.foot - MARGIN - tops.choices - APART) / lines),
  );
  const shareOfLast = Math.floor((panel.width + APART) / (choices.length - lines + 1));
  choices.forEach((label, index) => {
    const line = Math.min(index, lines - 1);
    const isOnLast = line === lines - 1;
    const y = tops.choices + line * pitch + (isOnLast ? APART : 0);
    const across = isOnLast
      ? { x: panel.x + (index - line) * shareOfLast, width: shareOfLast - APART }
      : panel;
    const area = { ...across, y, height: pitch - 2 };
    paintButton(sheet, choiceButton(label, index, selected), area, 'button');
  });
}

export function paintResult(
  sheet: Sheet,
  view: BoardView,
  result: ResultView,
  show: Show | null,
): void {
  const { skin } = sheet;
  const { rainbow } = skin;
  const panel = panelOf(sheet, view);
  const tops = !view.safe ? USUAL : view.choices.length > FEW_CHOICES ? CROWDED : UNDER_SAFE;

  const settled = result.triumph ? 'good' : 'alert';
  // A colour every four steps is under three changes and back in a second.
  const ink = (show?.triumph && rainbow[(show.step >> 2) % rainbow.length]) || settled;
  const size = sizeToFit(skin, result.headline, panel.width, ['large', 'tall']);
  sheet.write(result.headline, lineAt(panel, tops.headline, 2), ink, size);

  const words = view.message || result.records.join('\n');
  // A long message has the facts' room too, until the player moves on.
  const hasFacts =
    linesOf(skin, view.safe ? view.warning || words : view.message, panel.width).length *
      CELL_HEIGHT <=
    tops.choices - tops.records;
  if (hasFacts) paintFacts(sheet, result, panel, tops);
  const newsArea = sliceOf(panel, hasFacts ? tops.records : tops.facts, tops.choices);
  const news = new Column(sheet, newsArea, CELL_HEIGHT);
  if (view.warning) news.warn(view.warning);
  else if (result.daily && !view.message && !roomForSpread(sheet, view))
    paintSpread(sheet, result.daily, newsArea);
  else news.say(words, 'accent');
  paintChoices(sheet, view, panel, tops);
  const [prompt = ''] = linesOf(skin, view.prompts.map(promptText).join('  '), panel.width);
  sheet.write(result.daily?.next ?? prompt, lineAt(panel, tops.foot), 'button');
}
