// A review's chart: a line for each row, with its verdict's sign and the suspects that it left.
import { sum } from '../../../../src-shared/numbers';
import type { Verdict } from '../../../../src-shared/solver/lessons';
import type { ReviewView } from '../../../model/coach-view';
import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT, inWholeCells, lineAt, nextCellTop, rightOf } from '../area';
import { crowdHeight, crowdOf, scaleThatFits, type CrowdScale } from '../crowd';
import { widest } from '../lettering';
import type { Sheet } from '../sheet';
import type { InkName } from '../decor';

const VERDICT_SIGNS: Record<Verdict['kind'], { readonly sign: string; readonly ink: InkName }> = {
  won: { sign: '✓', ink: 'good' },
  sound: { sign: '✓', ink: 'good' },
  'weak-question': { sign: '?', ink: 'accent' },
  'lost-chance': { sign: '??', ink: 'alert' },
  'missed-deduction': { sign: '??', ink: 'alert' },
  repeated: { sign: '??', ink: 'alert' },
};

interface FallLine {
  /** The row's index. Null before the first guess. */
  readonly index: number | null;
  readonly count: number;
}

function briefly(count: number): string {
  if (count < 10_000) return String(count);
  return count < 999_500 ? `${Math.round(count / 1000)}k` : '1M';
}

/** Where there is no room for all, those that lead up to the selected row. */
function linesIn({ verdicts, codesAtStart, selected }: ReviewView, most: number): FallLine[] {
  const all: FallLine[] = [
    { index: null, count: codesAtStart },
    ...verdicts.flatMap((verdict, index) => (verdict ? { index, count: verdict.codesLeft } : [])),
  ];
  const first = Math.max(0, all.findIndex(({ index }) => index === selected) + 1 - most);
  return all.slice(first, first + most);
}

export function paintFall(sheet: Sheet, review: ReviewView, area: Rect): void {
  const { skin } = sheet;
  // One line is kept spare, for the first crowd to take two.
  const lines = linesIn(review, Math.max(1, Math.floor(area.height / CELL_HEIGHT) - 1));
  const cellsWide = (texts: readonly string[]): number =>
    inWholeCells(skin, widest(skin, texts) + 2);
  const numberWidth = cellsWide(lines.map(({ index }) => String((index ?? 0) + 1)));
  const signWidth = cellsWide(['??']);
  const countWidth = cellsWide(lines.map(({ count }) => briefly(count)));
  const x = area.x + numberWidth + signWidth;
  const width = rightOf(area) - countWidth - x;
  const heightOf = (count: number, scale: CrowdScale): number =>
    nextCellTop(crowdHeight(count, width, scale) + 1);
  const fits = (scale: CrowdScale): boolean =>
    sum(lines.map(({ count }) => heightOf(count, scale))) <= area.height;
  const scale = scaleThatFits(fits, review.codesAtStart);

  let down = 0;
  for (const { index, count } of lines) {
    const whole = { ...lineAt(area, down), height: heightOf(count, scale) };
    const line = lineAt(whole, whole.height - CELL_HEIGHT);
    const ink = index === review.selected ? 'bright' : 'quiet';
    const sprite = crowdOf(count, width, scale, false);
    sheet.stamp(
      { sprite, paint: sheet.paintOf(ink) },
      { x, y: line.y + CELL_HEIGHT - 1 - sprite.height },
    );
    sheet.writeRight(briefly(count), line, ink);
    down += whole.height;
    const verdict = index === null ? null : review.verdicts[index];
    if (index === null || !verdict) continue;
    const { sign, ink: signInk } = VERDICT_SIGNS[verdict.kind];
    sheet.writeRight(String(index + 1), { ...line, width: numberWidth - 2 }, ink);
    sheet.writeCentred(sign, { ...line, x: line.x + numberWidth, width: signWidth }, signInk);
    sheet.link(whole, { kind: 'row', index });
  }
}
