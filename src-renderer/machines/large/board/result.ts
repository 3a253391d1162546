// The panel of a finished game.
import { sum } from '../../../../src-shared/numbers';
import type { BoardView, ResultView, Triumph } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { bottomOf, CELL_HEIGHT, indented, inWholeCells, lineAt, sliceOf } from '../area';
import { choiceButton, paintSolidButton, sharedOut, widthForLabel, type Button } from '../button';
import { Column } from '../column';
import type { DrawingName } from '../drawings';
import { HEADING_ROWS } from '../heading';
import { linesOf, sizeToFit, widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import type { Ink, Show, Skin } from '../skin';
import { onCard } from './card';
import { paintKeyCaps } from './key-caps';
import { MARGIN, panelOf, roomForSpread } from './places';
import { paintSpread } from './unused-rows';

/** In rows of cells. A run's safe stands over the rest. */
const SAFE_ROWS = 6;
const CHOICES_END = 22;
const TALL = 2 * CELL_HEIGHT;
const PRIZE_HEIGHT = 4 * CELL_HEIGHT;
const SPREAD_HEIGHT = 3 * CELL_HEIGHT;

/** A greater feat wins more, and finer. */
const PRIZES: Record<Triumph, readonly DrawingName[]> = {
  1: [],
  2: ['key'],
  3: ['cup'],
  4: ['cup', 'crown', 'cup'],
};

/** The code stayed locked away. */
const LOCKS: readonly DrawingName[] = ['padlock', 'safe', 'padlock'];

type Choice = Button & { readonly width: number };

/** The first has a line to itself, and the others share as few as they can. */
function linesOfChoices(skin: Skin, { choices, selected }: BoardView, room: number): Choice[][] {
  const lines: Choice[][] = [];
  choices.forEach((label, index) => {
    const choice = { ...choiceButton(label, index, selected), width: widthForLabel(skin, label) };
    const line = index > 1 ? lines.at(-1) : undefined;
    if (line && sum([...line, choice].map(({ width }) => width)) <= room) line.push(choice);
    else lines.push([choice]);
  });
  return lines;
}

function paintFacts(sheet: Sheet, { facts }: ResultView, area: Rect): void {
  const leading = Math.floor(area.height / facts.length);
  const top = (area.height - leading * facts.length + leading - CELL_HEIGHT) >> 1;
  onCard(sheet, area, () =>
    facts.forEach(([name, value], index) => {
      const valuesAt = inWholeCells(sheet.skin, widthOf(sheet.skin, name));
      const line = lineAt(area, top + index * leading);
      sheet.write(name, line, 'quiet');
      sheet.writeRight(value, indented(line, valuesAt), 'bright');
    }),
  );
}

function paintPrizes(sheet: Sheet, prizes: readonly DrawingName[], area: Rect, ink: Ink): void {
  const share = Math.floor(area.width / prizes.length);
  prizes.forEach((name, index) => {
    const isChief = index === prizes.length >> 1;
    const sprite = sheet.trueToShape(name, isChief ? 2 : 1.5);
    const place = { ...area, x: area.x + index * share, width: share };
    sheet.place([{ sprite, paint: sheet.paintOf(ink) }], place, 'drawing', name);
  });
}

function headlineInk({ rainbow }: Skin, { triumph }: ResultView, show: Show | null): Ink {
  // A colour every four steps is under three changes and back in a second.
  const cycling = show?.triumph && show.triumph > 2 && rainbow[(show.step >> 2) % rainbow.length];
  return cycling || (triumph ? 'good' : 'onAlarm');
}

/** What there is no room for goes in this order: the prize, the gaps, and the facts. */
function paintOutcome(
  sheet: Sheet,
  view: BoardView,
  result: ResultView,
  area: Rect,
  show: Show | null,
): void {
  const { skin } = sheet;
  const { headline, triumph, stars, facts, daily } = result;
  const words = view.message || (view.warning ? '' : result.records.join('\n'));
  const spread = !view.message && !view.warning && !roomForSpread(sheet, view) && daily;
  const heightOf = (text: string, room: number): number =>
    text ? linesOf(skin, text, room).length * CELL_HEIGHT : 0;
  const newsHeight = spread
    ? SPREAD_HEIGHT
    : heightOf(words, area.width) + heightOf(view.warning, area.width - 4);
  // The news keeps a row clear of the first choice.
  let spare = area.height - TALL - newsHeight - (newsHeight > 0 ? CELL_HEIGHT : 0);
  function claim(height: number): number {
    const granted = height <= spare ? height : 0;
    spare -= granted;
    return granted;
  }
  const factsHeight = claim(facts.length * CELL_HEIGHT);
  const starsHeight = claim(stars ? TALL : 0);
  const prizes = view.safe ? [] : triumph ? PRIZES[triumph] : LOCKS;
  const prizeHeight = claim(prizes.length > 0 ? PRIZE_HEIGHT : 0);
  const padding = factsHeight && claim(CELL_HEIGHT);
  const [underFacts, overFacts] = [claim(CELL_HEIGHT), claim(CELL_HEIGHT)];

  const column = new Column(sheet, area, CELL_HEIGHT);
  column.take(Math.floor(Math.max(0, spare) / TALL) * CELL_HEIGHT);
  if (prizeHeight)
    paintPrizes(sheet, prizes, column.take(prizeHeight), triumph ? skin.gold : 'cover');
  const sizes = triumph === 1 ? (['tall'] as const) : (['large', 'tall'] as const);
  const size = sizeToFit(skin, headline, area.width - 2 * MARGIN, sizes);
  const band = column.take(TALL);
  if (!triumph) sheet.fill(band, 'alarm');
  // A pixel up, which leaves one of the band over its capitals and one under its tails.
  sheet.writeCentred(headline, { ...band, y: band.y - 1 }, headlineInk(skin, result, show), size);
  if (stars && starsHeight)
    sheet.writeCentred(Array.from(stars).join(' '), column.take(TALL), 'accent', 'large');
  column.take(overFacts);
  if (factsHeight) paintFacts(sheet, result, column.take(factsHeight + padding));
  column.take(underFacts);
  column.warn(view.warning);
  if (spread) paintSpread(sheet, spread, column.take(SPREAD_HEIGHT));
  else column.say(words, 'accent');
}

export function paintResult(
  sheet: Sheet,
  view: BoardView,
  result: ResultView,
  show: Show | null,
): void {
  const { skin } = sheet;
  const panel = panelOf(sheet, view);
  const lines = linesOfChoices(skin, view, panel.width);
  const foot = sliceOf(panel, CHOICES_END * CELL_HEIGHT);
  const choicesTop = foot.y - lines.length * TALL;
  const top = (view.safe ? SAFE_ROWS : HEADING_ROWS) * CELL_HEIGHT;
  paintOutcome(sheet, view, result, sliceOf(panel, top, choicesTop), show);
  lines.forEach((line, at) => {
    for (const [choice, area] of sharedOut(skin, line, lineAt(panel, choicesTop + at * TALL, 2)))
      paintSolidButton(sheet, choice, area);
  });
  if (result.daily) sheet.writeCentred(result.daily.next, foot, 'plain');
  else paintFirstKey(sheet, view, sliceOf(foot, foot.y + 2, bottomOf(foot) + MARGIN - 2));
}

/** The choices are buttons, with the way out among them, so only the first key needs naming. */
function paintFirstKey(sheet: Sheet, { prompts }: BoardView, area: Rect): void {
  const first = prompts.slice(0, 1);
  if (!paintKeyCaps(sheet, first, area, 'close')) paintKeyCaps(sheet, first, area, 'bare');
}
