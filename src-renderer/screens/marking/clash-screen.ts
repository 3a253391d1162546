import { rowNumbers } from '../../../src-shared/engine/marking';
import type { Row } from '../../../src-shared/engine/score';
import type { Clash } from '../../../src-shared/play/events';
import { backItem, link } from '../page/items';
import { text, type Item, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { rowText } from '../words';
import { correctionScreen } from './correction-screen';

/** The player's marks contradict each other. This asks which row is wrong. */
export function clashScreen(context: PageNeeds<'play'>, { rows, rowIndices }: Clash): Screen {
  const rowItem = (row: Row, rowIndex: number): Item =>
    link(context, `Row ${rowIndex + 1}  ${rowText(row)}`, () =>
      correctionScreen(context, rows, rowIndex, row),
    );
  return pageScreen(context, () => ({
    name: 'clash',
    title: 'The marks clash',
    blocks: [text(`No code fits rows ${rowNumbers(rowIndices)} together. Which is wrong?`)],
    items: [
      ...rows.map(rowItem).filter((_, rowIndex) => rowIndices.includes(rowIndex)),
      backItem(context),
    ],
  }));
}
