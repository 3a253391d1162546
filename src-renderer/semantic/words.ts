// What the tube shows by pictures, in words.
import { symbolList } from '../../src-shared/reasoning/phrases';
import { symbolText } from '../../src-shared/signs';
import type { BoardView, CountRange, NotesView, ResultView } from '../model/board-view';
import type { Block, Side } from '../model/view';
import { asProse } from './spoken';

const figureWords = ([name, value]: readonly [string, string]): string => `${name}: ${value}`;

export const resultWords = ({ stars, facts, records, daily }: ResultView): string =>
  asProse([
    ...(stars ? [stars] : []),
    ...facts.map(figureWords),
    ...records,
    ...(daily ? [daily.next] : []),
  ]);

export function countWords(count: CountRange | null | undefined): string {
  if (!count) return '';
  return `The code has ${count.least === count.most ? count.most : `${count.least} to ${count.most}`}.`;
}

/** The symbols left in each slot, for notes that can only be read. */
export function slotWords({ cells }: NotesView): string[] {
  return cells.map((states, slot) => {
    const open = states.flatMap((state, index) => (state === 'struck' ? [] : [index + 1]));
    return `Slot ${slot + 1}: ${symbolList(open, 'or')}`;
  });
}

export function standingInProse({ standing, uncovered }: BoardView): string {
  const slots = uncovered.flatMap((symbol, slot) =>
    symbol ? [`Slot ${slot + 1} of the code is ${symbolText(symbol)}`] : [],
  );
  return asProse([...standing, ...slots]);
}

function sideWords({ name, total, costs }: Side): string {
  const played = costs.filter((cost) => cost !== null);
  if (played.length === 0) return `${name} has not had a turn.`;
  return `${name}: ${total} in all. By round: ${played.join(', ')}.`;
}

export function blockWords(
  block: Block & { kind: 'safes' | 'figures' | 'banner' | 'scoreboard' },
): string {
  switch (block.kind) {
    case 'safes':
      return `${block.cracked} of ${block.count} safes cracked.`;
    case 'figures':
      return asProse(block.figures.map(figureWords));
    case 'banner':
      return `${block.name}.`;
    case 'scoreboard':
      return block.sides.map(sideWords).join(' ');
  }
}
