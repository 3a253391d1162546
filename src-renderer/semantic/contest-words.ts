// What the tube shows of a run or a duel by pictures, in words.
import { symbolText } from '../../src-shared/signs';
import type { ContestView } from '../model/board-view';
import type { Block, Side } from '../model/view';
import { asProse } from './spoken';

export function contestWords({ standing, pool, uncovered }: ContestView): string {
  const slots = uncovered.flatMap((symbol, slot) =>
    symbol ? [`Slot ${slot + 1} of the code is ${symbolText(symbol)}`] : [],
  );
  return asProse([...standing, ...(pool?.isRowFree ? ['This row is free'] : []), ...slots]);
}

function sideWords({ name, total, costs }: Side): string {
  return `${name}: ${total} in all. By round: ${costs.filter((cost) => cost !== null).join(', ')}.`;
}

export function blockWords(
  block: Block & { kind: 'safes' | 'figures' | 'banner' | 'scoreboard' },
): string {
  switch (block.kind) {
    case 'safes':
      return `${block.cracked} of ${block.count} safes cracked.`;
    case 'figures':
      return block.figures.map(([name, value]) => `${name}: ${value}.`).join(' ');
    case 'banner':
      return `${block.name}.`;
    case 'scoreboard':
      return block.sides.map(sideWords).join(' ');
  }
}
