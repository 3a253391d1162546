import { rowList } from '../../../src-shared/reasoning/phrases';
import type { Row } from '../../../src-shared/engine/score';
import { gameInPlay } from '../context';
import { backItem, link } from '../page/items';
import { text, type Item, type PageNeeds } from '../page/page';
import { answeredScreen } from '../page/thinking-screen';
import type { Screen } from '../screen';
import { rowText } from '../words';
import { correctionScreen } from './correction-screen';

/** The player's marks contradict each other. This asks which row is wrong. */
export function clashScreen(context: PageNeeds<'play' | 'solver'>, rows: readonly Row[]): Screen {
  const rowItem = (row: Row, rowIndex: number): Item =>
    link(context, `Row ${rowIndex + 1}  ${rowText(row)}`, () =>
      correctionScreen(context, rows, rowIndex, row),
    );
  const evidence = { rules: gameInPlay(context).rules, rows };
  return answeredScreen(context, 'The marks clash', 'clash', evidence, (rowIndices) => ({
    name: 'clash',
    blocks: [text(`No code fits ${rowList(rowIndices)} together. Which is wrong?`)],
    items: [
      ...rows.map(rowItem).filter((_, rowIndex) => rowIndices.includes(rowIndex)),
      backItem(context),
    ],
  }));
}
