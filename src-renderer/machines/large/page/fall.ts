// A review's chart: a line for each row, with its verdict's sign and a bar for the suspects that it left.
import type { Verdict } from '../../../../src-shared/solver/lessons';
import type { ReviewView } from '../../../model/coach-view';
import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT, inWholeCells, lineAt, rightOf } from '../area';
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
  const lines = linesIn(review, Math.max(1, Math.floor(area.height / CELL_HEIGHT)));
  const cellsWide = (texts: readonly string[]): number =>
    inWholeCells(skin, widest(skin, texts) + 3);
  const numberWidth = cellsWide(lines.map(({ index }) => String((index ?? 0) + 1)));
  const signWidth = cellsWide(['??']);
  const countWidth = cellsWide(lines.map(({ count }) => briefly(count)));
  const x = area.x + numberWidth + signWidth;
  const width = rightOf(area) - countWidth - x;
  // Each guess divides the suspects, so equal steps on this scale are equally good guesses.
  const lengthOf = (count: number): number =>
    2 + Math.round(((width - 2) * Math.log(count || 1)) / Math.log(review.codesAtStart + 1));

  for (const [at, { index, count }] of lines.entries()) {
    const line = lineAt(area, at * CELL_HEIGHT);
    const ink = index === review.selected ? 'accent' : 'quiet';
    sheet.fill({ x, y: line.y + 1, width: lengthOf(count), height: 6 }, ink);
    sheet.writeRight(briefly(count), line, ink);
    const verdict = index === null ? null : review.verdicts[index];
    if (index === null || !verdict) continue;
    const { sign, ink: signInk } = VERDICT_SIGNS[verdict.kind];
    sheet.writeRight(String(index + 1), { ...line, width: numberWidth - 2 }, ink);
    sheet.writeCentred(sign, { ...line, x: line.x + numberWidth, width: signWidth }, signInk);
    sheet.link(line, { kind: 'row', index });
  }
}
