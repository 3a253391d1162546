// Words whose symbols are drawn as whole pieces, two cells by two.
import { sum } from '../../../src-shared/numbers';
import { symbolIn } from '../../../src-shared/signs';
import type { Rect } from '../../model/framebuffer';
import { hasSymbols } from '../../model/text';
import { CELL_HEIGHT, inWholeCells } from './area';
import { keptLayout } from './kept';
import { widthOf } from './lettering';
import type { Sheet } from './sheet';
import type { Ink, Skin } from './skin';

/** A symbol, or the words between two, and its distance from the start of the line. */
interface Run {
  readonly text: string;
  readonly x: number;
}

const RUNS = /[\ue001-\ue00a]|[^\ue001-\ue00a]+/g;
/** In pixels, between a piece and a word. */
const GAP = 2;

function runsOf(skin: Skin, line: string): { runs: Run[]; width: number } {
  const runs: Run[] = [];
  let width = 0;
  for (const run of line.match(RUNS) ?? []) {
    if (symbolIn(run)) {
      const x = inWholeCells(skin, width);
      runs.push({ text: run, x });
      width = x + 2 * skin.cellWidth;
    } else {
      const x = width > 0 ? width + GAP : 0;
      runs.push({ text: run.trim(), x });
      width = x + widthOf(skin, run.trim()) + 1;
    }
  }
  return { runs, width };
}

/** The commas of a list are left out where the pieces end a line anyway. Null if some code is too wide. */
const linesWithPieces = keptLayout((skin: Skin, words: string, room: number): string[] | null => {
  const fitted = (line: string): string | undefined =>
    [line, line.replace(/(?<=[\ue001-\ue00a])[,.]$/, '')].find(
      (each) => runsOf(skin, each).width <= room,
    );
  const lines: string[] = [];
  for (const paragraph of words.split('\n')) {
    let line = '';
    for (const word of paragraph.split(' ')) {
      if (!fitted(word) && word) return null;
      if (line && !fitted(`${line} ${word}`)) lines.push(line);
      line = line && fitted(`${line} ${word}`) ? `${line} ${word}` : word;
    }
    lines.push(line);
  }
  return lines.map((line) => fitted(line) ?? line);
});

const heightOfLine = (line: string): number => (hasSymbols(line) ? 2 : 1) * CELL_HEIGHT;

/** Infinite if a code is wider than `room`. */
export const heightWithPieces = (skin: Skin, words: string, room: number): number =>
  sum(linesWithPieces(skin, words, room)?.map(heightOfLine) ?? [Infinity]);

export const startsWithPieces = (skin: Skin, words: string, room: number): boolean =>
  hasSymbols(linesWithPieces(skin, words, room)?.[0] ?? '');

/** A piece has the bare ground round it, whatever it is put on. */
function placeTile(sheet: Sheet, symbol: number, area: Rect): void {
  sheet.fill(area, [sheet.skin.ground]);
  sheet.place(sheet.skin.piece(symbol, false), area, 'piece', String(symbol));
}

/** `area` starts at the corner of a cell. */
export function writeWithPieces(sheet: Sheet, words: string, area: Rect, ink: Ink): void {
  const { skin } = sheet;
  let { y } = area;
  for (const line of linesWithPieces(skin, words, area.width) ?? []) {
    const height = heightOfLine(line);
    for (const { text, x } of runsOf(skin, line).runs) {
      const place = { x: area.x + x, y, width: area.width - x, height };
      if (symbolIn(text)) placeTile(sheet, symbolIn(text), { ...place, width: 2 * skin.cellWidth });
      else sheet.write(text, place, ink);
    }
    y += height;
  }
}
