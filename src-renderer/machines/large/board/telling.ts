// The coach's sentences: the latest lit, and as many before it as there is room for.
import { clamp, range, sum } from '../../../../src-shared/numbers';
import { SENTENCE_MS } from '../../../../src-shared/play/shown-hint';
import { ROWS_IN_SIGHT, type BoardView } from '../../../model/board-view';
import type { LineView, TellingView } from '../../../model/coach-view';
import type { Rect } from '../../../model/framebuffer';
import { say } from '../../../model/say';
import type { Moment } from '../../display/moment';
import { bottomOf, CELL_HEIGHT, indented, lineAt, sliceOf } from '../area';
import { linesOf } from '../lettering';
import { heightWithPieces, startsWithPieces, writeWithPieces } from '../pieced-words';
import type { Sheet } from '../sheet';
import type { InkName } from '../decor';
import { paintInSpare } from './card';

function indexAt({ lines, index, since }: TellingView, { sinceSentence }: Moment): number {
  const toCome = lines.length - 1 - index;
  return since === null || toCome === 0
    ? index
    : index + sinceSentence.steps(0, SENTENCE_MS, toCome);
}

/** The view as it is at this moment: with the latest sentence's notes and lights, and its rows in sight. */
export function asTold(view: BoardView, moment: Moment): BoardView {
  const { telling, hasMore } = view;
  if (!telling) return view;
  const index = indexAt(telling, moment);
  const { notes, lights } = telling.lines[index] ?? view;
  const named = telling.lines.slice(0, index + 1).findLast((line) => line.lights.rows.length > 0)
    ?.lights.rows;
  const firstRow = named
    ? clamp(view.firstRow, Math.max(...named) + 1 - ROWS_IN_SIGHT, Math.min(...named))
    : view.firstRow;
  return {
    ...view,
    telling: { ...telling, index },
    notes,
    lights,
    firstRow,
    hasMore: { above: firstRow > 0, below: hasMore.below || firstRow < view.firstRow },
  };
}

const LIT_INKS: Record<LineView['role'], InkName> = {
  ground: 'bright',
  supposal: 'bright',
  supposed: 'bright',
  conclusion: 'good',
};

/** Each sentence hangs from a mark in a cell of its own, which may have another ink. */
const wordsArea = ({ skin }: Sheet, area: Rect): Rect => indented(area, skin.cellWidth);

const wrapped = (sheet: Sheet, { text }: LineView, area: Rect): readonly string[] =>
  linesOf(sheet.skin, text, wordsArea(sheet, area).width);

const heightOfLines = (sheet: Sheet, lines: readonly LineView[], area: Rect): number =>
  sum(lines.map((line) => wrapped(sheet, line, area).length)) * CELL_HEIGHT;

/** In pixels: what its longest sentence needs, with the line that says what comes next. */
export const leastHeightOf = (sheet: Sheet, { lines }: TellingView, area: Rect): number =>
  (1 + Math.max(...lines.map((line) => wrapped(sheet, line, area).length))) * CELL_HEIGHT;

type LineLook = 'earlier' | 'latest' | 'latest-with-pieces';

function paintLine(sheet: Sheet, line: LineView, top: Rect, look: LineLook): void {
  const isLit = look !== 'earlier';
  const isTall =
    look === 'latest-with-pieces' &&
    startsWithPieces(sheet.skin, line.text, wordsArea(sheet, top).width);
  const mark = { ...lineAt(top, 0, isTall ? 2 : 1), width: sheet.skin.cellWidth };
  const markInk =
    line.role === 'supposal' || line.role === 'supposed' ? 'alert' : isLit ? 'accent' : 'quiet';
  const unlit = line.role === 'supposal' ? 'alert' : 'quiet';
  if (isLit) sheet.write('▸', mark, markInk);
  else sheet.fill({ x: mark.x + 1, y: mark.y + 3, width: 2, height: 2 }, markInk);
  if (look === 'latest-with-pieces') {
    writeWithPieces(sheet, line.text, wordsArea(sheet, top), LIT_INKS[line.role]);
    return;
  }
  wrapped(sheet, line, top).forEach((words, at) =>
    sheet.write(
      words,
      lineAt(wordsArea(sheet, top), at * CELL_HEIGHT),
      isLit ? LIT_INKS[line.role] : unlit,
    ),
  );
}

/** The latest that fit. What was supposed stays in sight while it is being followed, and trails off where some are left out. */
export function linesInSight(
  said: readonly LineView[],
  fits: (lines: readonly LineView[]) => boolean,
): readonly LineView[] {
  const supposedAt = said.slice(0, -1).findLastIndex(({ role }) => role !== 'supposed');
  const supposal = said[supposedAt]?.role === 'supposal' ? said[supposedAt] : null;
  const from = (first: number): LineView[] =>
    supposal && first > supposedAt
      ? [{ ...supposal, text: `${supposal.text}..` }, ...said.slice(first)]
      : said.slice(first);
  return range(said.length).map(from).find(fits) ?? said.slice(-1);
}

/** Gives the area of the sentences before the latest. */
export function paintTelling(sheet: Sheet, telling: TellingView, area: Rect): Rect {
  const { lines, index, keepsBack } = telling;
  const isLast = index === lines.length - 1;
  const ending = keepsBack ? say.coach.yourConclusion : '';
  const next = isLast
    ? ending
    : `${say.coach.sentenceOf({ place: index + 1, count: lines.length })}  ↓`;
  const room = area.height - (next ? CELL_HEIGHT : 0);
  const said = lines.slice(0, index + 1);
  const tall = heightWithPieces(sheet.skin, said.at(-1)?.text ?? '', wordsArea(sheet, area).width);
  const hasPieces = tall <= room;
  const latestHeight = hasPieces ? tall : heightOfLines(sheet, said.slice(-1), area);
  const heightOf = (some: readonly LineView[]): number =>
    heightOfLines(sheet, some.slice(0, -1), area) + latestHeight;
  const shown = linesInSight(said, (some) => heightOf(some) <= room);
  if (heightOf(shown) > room) sheet.leftOut.push(...shown.map(({ text }) => text));

  const top = heightOf(shown) + CELL_HEIGHT <= room ? CELL_HEIGHT : 0;
  const latest = hasPieces ? 'latest-with-pieces' : 'latest';
  shown.forEach((line, at) => {
    const place = lineAt(area, top + heightOfLines(sheet, shown.slice(0, at), area));
    paintLine(sheet, line, place, at === shown.length - 1 ? latest : 'earlier');
  });
  const after = lineAt(wordsArea(sheet, area), top + heightOf(shown));
  if (isLast) sheet.write(next, after, 'accent');
  else sheet.writeRight(next, after, 'plain');
  if (lines.length === 1) paintInSpare(sheet, sliceOf(area, bottomOf(after)));
  return { ...area, height: shown.length > 1 ? top + heightOf(shown) - latestHeight : 0 };
}
