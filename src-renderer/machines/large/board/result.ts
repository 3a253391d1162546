// The panel of a finished game.
import type { BoardView, ResultView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { promptText } from '../../../model/text';
import { CELL_HEIGHT, inWholeCells } from '../area';
import { paintButton } from '../button';
import { Column } from '../column';
import { linesOf, sizeToFit, widthOf, write } from '../lettering';
import type { Sheet } from '../sheet';
import type { Show } from '../skin';
import { MARGIN, panelOf, roomForSpread } from './places';
import { paintSpread } from './spread';

/** In pixels from the top of the paper. */
const TOPS = { headline: 24, facts: 42, records: 88, choices: 112, foot: 181 };
const FACT_LEADING = 9;
const STARS_HEIGHT = 17;
const MOST_LINES_OF_CHOICES = 5;
const WIDEST_PITCH = 15;
/** The last choice, which is the way out, stands this much further from the others. */
const APART = 4;

function paintFacts(sheet: Sheet, { facts, stars }: ResultView, panel: Rect): void {
  const { skin } = sheet;
  const { inks } = skin;
  const top = TOPS.facts + (stars ? STARS_HEIGHT : 0);
  if (stars)
    write(
      sheet,
      Array.from(stars).join(' '),
      { ...panel, y: TOPS.facts - 2, height: 16 },
      inks.accent,
      { size: 'large' },
    );
  facts.forEach(([name, value], index) => {
    const valuesAt = inWholeCells(skin, widthOf(skin, name));
    const line = { ...panel, y: top + index * FACT_LEADING, height: CELL_HEIGHT };
    write(sheet, name, line, inks.quiet);
    write(
      sheet,
      value,
      { ...line, x: line.x + valuesAt, width: line.width - valuesAt },
      inks.bright,
      { align: 'right' },
    );
  });
}

/** Those that there is no line for stand side by side on the last. */
function paintChoices(sheet: Sheet, { choices, selected }: BoardView, panel: Rect): void {
  const lines = Math.min(choices.length, MOST_LINES_OF_CHOICES);
  const pitch = Math.min(
    WIDEST_PITCH,
    Math.floor((TOPS.foot - MARGIN - TOPS.choices - APART) / lines),
  );
  const shareOfLast = Math.floor((panel.width + APART) / (choices.length - lines + 1));
  choices.forEach((label, index) => {
    const line = Math.min(index, lines - 1);
    const isOnLast = line === lines - 1;
    const y = TOPS.choices + line * pitch + (isOnLast ? APART : 0);
    const across = isOnLast
      ? { x: panel.x + (index - line) * shareOfLast, width: shareOfLast - APART }
      : panel;
    paintButton(
      sheet,
      label,
      { ...across, y, height: pitch - 2 },
      sheet.skin.inks.button,
      index === selected,
      { kind: 'choose', index },
    );
  });
}

export function paintResult(
  sheet: Sheet,
  view: BoardView,
  result: ResultView,
  show: Show | null,
): void {
  const { skin } = sheet;
  const { inks, rainbow } = skin;
  const panel = panelOf(sheet, view);
  const between = (top: number, bottom: number): Rect => ({
    ...panel,
    y: top,
    height: bottom - top,
  });

  const settled = result.triumph ? inks.good : inks.alert;
  // A colour every four steps is under three changes and back in a second.
  const paint = (show?.triumph && rainbow[(show.step >> 2) % rainbow.length]) || settled;
  const size = sizeToFit(skin, result.headline, panel.width, ['large', 'tall']);
  write(sheet, result.headline, between(TOPS.headline, TOPS.headline + 16), paint, { size });
  paintFacts(sheet, result, panel);

  const news = new Column(sheet, between(TOPS.records, TOPS.choices), CELL_HEIGHT);
  if (view.warning) news.warn(view.warning);
  else if (result.daily && !view.message && !roomForSpread(sheet, view))
    paintSpread(sheet, result.daily, between(TOPS.records, TOPS.choices));
  else news.say(view.message || result.records.join('\n'), inks.accent);
  paintChoices(sheet, view, panel);
  const [prompt = ''] = linesOf(skin, view.prompts.map(promptText).join('  '), panel.width);
  write(
    sheet,
    result.daily?.next ?? prompt,
    between(TOPS.foot, TOPS.foot + CELL_HEIGHT),
    inks.button,
  );
}
