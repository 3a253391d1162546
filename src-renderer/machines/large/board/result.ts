// The panel of a finished game.
import type { BoardView, ResultView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { promptText } from '../../../model/text';
import { CELL_HEIGHT, inWholeCells } from '../area';
import { button } from '../button';
import { Column } from '../column';
import { linesOf, sizeToFit, widthOf, write } from '../lettering';
import type { Sheet } from '../sheet';
import type { Show } from '../skin';
import { MARGIN, panelOf } from './places';

/** In pixels from the top of the paper. */
const TOPS = { headline: 24, facts: 42, records: 88, choices: 112, foot: 181 };
const FACT_LEADING = 9;
const WIDEST_PITCH = 15;
/** The last choice, which is Exit, stands this much further from the others. */
const APART = 4;

function paintFacts(sheet: Sheet, { facts }: ResultView, panel: Rect): void {
  const { skin } = sheet;
  const { inks } = skin;
  facts.forEach(([name, value], index) => {
    const valuesAt = inWholeCells(skin, widthOf(skin, name));
    const line = { ...panel, y: TOPS.facts + index * FACT_LEADING, height: CELL_HEIGHT };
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

function paintChoices(sheet: Sheet, { choices, selected }: BoardView, panel: Rect): void {
  const pitch = Math.min(
    WIDEST_PITCH,
    Math.floor((TOPS.foot - MARGIN - TOPS.choices - APART) / choices.length),
  );
  choices.forEach((label, index) => {
    const y = TOPS.choices + index * pitch + (index === choices.length - 1 ? APART : 0);
    button(
      sheet,
      label,
      { ...panel, y, height: pitch - 2 },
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
  else news.say(view.message || result.records.join('\n'), inks.accent);
  paintChoices(sheet, view, panel);
  const [prompt = ''] = linesOf(skin, view.prompts.map(promptText).join('  '), panel.width);
  write(sheet, prompt, between(TOPS.foot, TOPS.foot + CELL_HEIGHT), inks.button);
}
