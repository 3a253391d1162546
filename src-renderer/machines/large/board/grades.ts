// What a review writes beside each row: a badge for its grade, and the codes that it left.
import type { Badge, ReviewView, RowGradeView } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { CELL_HEIGHT } from '../area';
import { write } from '../lettering';
import type { Sheet } from '../sheet';
import type { InkName } from '../skin';

const BADGES: Record<Badge, { readonly sign: string; readonly ink: InkName }> = {
  won: { sign: 'Won', ink: 'good' },
  perfect: { sign: '✓✓', ink: 'good' },
  excellent: { sign: '✓', ink: 'good' },
  good: { sign: 'ok', ink: 'quiet' },
  fair: { sign: '?', ink: 'accent' },
  costly: { sign: '??', ink: 'alert' },
};

const briefly = (count: number): string =>
  count < 1000 ? String(count) : `${Math.round(count / 1000)}k`;

export function paintGrade(sheet: Sheet, { badge, codesLeft }: RowGradeView, line: Rect): void {
  const { sign, ink } = BADGES[badge];
  const paint = sheet.skin.inks[ink];
  write(sheet, sign, line, paint);
  if (badge !== 'won') write(sheet, briefly(codesLeft), line, paint, { align: 'right' });
}

export function paintGradesHeading(sheet: Sheet, { grades }: ReviewView, area: Rect): void {
  if (grades.length === 0) return;
  ['Codes', 'left'].forEach((word, line) => {
    const place = { ...area, y: area.y + line * CELL_HEIGHT, height: CELL_HEIGHT };
    write(sheet, word, place, sheet.skin.inks.quiet, { align: 'right' });
  });
}
