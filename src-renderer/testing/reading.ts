// What a player reads on a view.
import type { BoardView } from '../model/board-view';
import { boardIn, type PageView, type View } from '../model/view';

export const nameOf = (view: View): string => (view.kind === 'page' ? view.name : view.kind);

export function asPage(view: View): PageView {
  if (view.kind !== 'page') throw new Error(`"${view.kind}" is showing, not a page.`);
  return view;
}

export function asBoard(view: View): BoardView {
  if (view.kind !== 'board') throw new Error(`"${nameOf(view)}" is showing, not the board.`);
  return view;
}

/** The place of the first item or choice that starts with these words. */
export function indexOfLabel(view: View, label: string): number {
  const labels =
    view.kind === 'board' ? view.choices : asPage(view).items.map((item) => item.label);
  const index = labels.findIndex((each) => each.startsWith(label));
  if (index < 0) throw new Error(`No item "${label}" among: ${labels.join(', ')}`);
  return index;
}

/** All that the coach has to say so far. */
const sentencesOn = (view: View): string[] =>
  boardIn(view)?.telling?.lines.map(({ text }) => text) ?? [];

/** A page's text, tables, bars and coach's sentences, a line each. */
export const wordsOn = (view: View): string =>
  asPage(view)
    .blocks.flatMap((block) => {
      if (block.kind === 'text') return block.text;
      if (block.kind === 'figures') return block.figures.map((figure) => figure.join(' '));
      if (block.kind === 'bars') return block.bars.map(({ label, value }) => `${label} ${value}`);
      return block.kind === 'table' ? block.rows.map((row) => row.join(' ')) : [];
    })
    .concat(sentencesOn(view))
    .join('\n');
