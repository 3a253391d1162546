// Whether the words of a view can be read whole in its picture, in either layout.
import { RULE_LIMITS } from '../../src-shared/engine/rules';
import { AtariDisplay } from '../machines/atari/display';
import type { Picture } from '../machines/display/picture';
import { Sheet } from '../machines/large/sheet';
import { SpectrumDisplay } from '../machines/spectrum/display';
import { font } from '../machines/spectrum/print';
import type { BoardView } from '../model/board-view';
import { say } from '../model/say';
import { promptText } from '../model/text';
import type { PageView, PaintedView } from '../model/view';

const LETTERS =
  'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzáéíóúüñÁÉÍÓÚÜÑąćęłńśźżĄĆĘŁŃŚŹŻ';
const SPECTRUM_LETTERS = new Map(
  Array.from(LETTERS, (letter) => [font(letter).join(), letter] as const).reverse(),
);
/** In cells. The Spectrum's Original board has a panel beside its rows, and a foot under both. */
const [PANEL_COLUMN, FOOT_ROW] = [17, 21];

export function paintedLines(picture: Picture): string[] {
  if (picture instanceof Sheet)
    return picture.figures.filter(({ kind }) => kind === 'words').map(({ name }) => name);
  if (picture instanceof AtariDisplay)
    return picture.rows.map(({ cells }) => cells.map(({ character }) => character).join(''));
  if (!(picture instanceof SpectrumDisplay)) return [];
  return picture.cells.map((cells, row) =>
    cells
      .slice(row < FOOT_ROW ? PANEL_COLUMN : 0)
      .map(({ glyph }) => SPECTRUM_LETTERS.get(glyph.join()) ?? ' ')
      .join(''),
  );
}

/** The words alone, with a space on each side of each. The Atari's near mark is a letter O. */
const spaced = (text: string): string =>
  ` ${(text.match(/\p{L}+/gu) ?? []).filter((word) => word !== 'O').join(' ')} `;

/** A word of the view that is painted as the end of one line and the start of the next. */
function brokenWords(view: PaintedView, lines: readonly string[]): string[] {
  // In JSON a line break is written as a backslash and a letter.
  const whole = JSON.stringify(view).replaceAll('\\n', ' ');
  const has = (words: string): boolean => spaced(whole).includes(` ${words} `);
  return lines.flatMap((line, index) => {
    const [end] = /\p{L}+$/u.exec(line.trimEnd()) ?? [];
    const [start] = /^\p{Ll}+/u.exec(lines[index + 1]?.trimStart() ?? '') ?? [];
    const isBroken =
      end && start && whole.includes(end + start) && has(end + start) && !has(`${end} ${start}`);
    return isBroken ? [`"${end}${start}" is broken`] : [];
  });
}

/** What a board must say. A hint's buttons stand for its prompts, and a message takes their place. */
function dueOnBoard(view: BoardView, picture: Picture): string[] {
  const warning = view.layout === 'large' ? [view.warning] : [];
  if (view.telling) return [...view.telling.lines.slice(-1).map(({ text }) => text), ...warning];
  if (view.message) return [view.message, ...warning];
  const prompts = view.prompts.map(promptText);
  // Its text window shrinks to two lines as the rows come down, and keeps the way to play and to leave.
  if (picture instanceof AtariDisplay && (view.rows.length > 7 || view.warning))
    return view.result ? [] : prompts.slice(-1);
  // A result's choices are buttons, with the way out among them, over one line for the first key.
  if (view.result && view.layout === 'large') return [view.result.daily?.next ?? prompts[0] ?? ''];
  if (view.layout === 'large' && view.entry?.hasCursor && view.entry.againstNotes.length > 0) {
    // Beside a pad's wheel or the widest board, the news takes the first prompt's room.
    const isTight = view.hasPad || view.rules.pegs === RULE_LIMITS.pegs.most;
    return [say.board.againstNotes, ...prompts.slice(isTight ? 1 : 0)];
  }
  // A standing warning has the first claim on the room.
  return view.warning ? [view.warning, ...prompts.slice(0, 1)] : [...prompts, ...view.standing];
}

/** The Spectrum's panel and foot have a place for everything, where the Atari's text window leaves out what it must. */
function dueOnOriginal(view: BoardView, picture: Picture): string[] {
  if (!(picture instanceof SpectrumDisplay)) return [];
  const legend = view.legend.flatMap(({ meaning }) => meaning);
  const rest = view.result ? view.choices : [view.goal, view.aside];
  return [...legend, view.progress, ...rest];
}

/** A page with nothing to choose closes by itself, and one that only leads on, such as a newcomer's Home, needs no way back. */
function hasWayOut({ items, name }: PageView, painted: string): boolean {
  const leaving = ['back', 'continue', 'back-to-game', 'all-safes', 'all-turns'] as const;
  const waysOut = [
    say.pages.tips.back,
    say.home.backToResult,
    ...leaving.map((id) => say.choices[id].label),
  ];
  return (
    items.length === 0 ||
    name === 'hand-over' ||
    items[0]?.id === 'first-level' ||
    waysOut.some((words) => painted.includes(spaced(words)))
  );
}

export function wordFaults(view: PaintedView, picture: Picture): string[] {
  if (view.kind === 'boot') return [];
  const lines = paintedLines(picture);
  const painted = spaced(lines.join(' '));
  const due =
    view.kind === 'board' ? [...dueOnBoard(view, picture), ...dueOnOriginal(view, picture)] : [];
  return [
    ...brokenWords(view, lines),
    ...due
      .filter((words) => /\p{L}/u.test(words) && !painted.includes(spaced(words)))
      .map((words) => `"${words}" is cut off`),
    ...(view.kind === 'page' && !hasWayOut(view, painted) ? ['no way out is shown'] : []),
  ];
}
