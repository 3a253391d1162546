// What a review writes beside each row: a badge for its grade, and the codes that it left.
import type { Badge, ReviewView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT } from '../area';
import { write } from '../lettering';
import type { Sheet } from '../sheet';
import type { InkName } from '../skin';

const BADGES: Record<Badge, { readonly sign: string; readonly ink: InkName }> = {
  Won: { sign: 'Won', ink: 'good' },
  Perfect: { sign: '✓✓', ink: 'good' },
  Excellent: { sign: '✓', ink: 'good' },
  Good: { sign: 'ok', ink: 'quiet' },
  Fair: { sign: '?', ink: 'accent' },
  Costly: { sign: '??', ink: 'alert' },
};

const briefly = (count: number): string =>
  count < 1000 ? String(count) : `${Math.round(count / 1000)}k`;

export function paintGrade(
  sheet: Sheet,
  { badge, codesLeft }: ReviewView['grades'][number],
  line: Rect,
): void {
  const { sign, ink } = BADGES[badge];
  const paint = sheet.skin.inks[ink];
  write(sheet, sign, line, paint);
  if (badge !== 'Won') write(sheet, briefly(codesLeft), line, paint, { align: 'right' });
}

export function paintGradesHeading(sheet: Sheet, { grades }: ReviewView, area: Rect): void {
  if (grades.length === 0) return;
  ['Codes', 'left'].forEach((word, line) => {
    const place = { ...area, y: area.y + line * CELL_HEIGHT, height: CELL_HEIGHT };
    write(sheet, word, place, sheet.skin.inks.quiet, { align: 'right' });
  });
}
