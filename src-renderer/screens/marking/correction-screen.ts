import { shallowRef } from 'vue';
import { correctRow, type Game } from '../../../src-shared/engine/game';
import type { Row, Score } from '../../../src-shared/engine/score';
import { range } from '../../../src-shared/numbers';
import type { Result } from '../../../src-shared/result';
import type { Block } from '../../model/view';
import { gameInPlay } from '../context';
import { backItem, picker } from '../page/items';
import { text, type Item, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { rowText } from '../words';

function verdictOn(corrected: Result<Game>, rowCount: number): Block {
  if (!corrected.ok) return text(corrected.reason, 'alert');
  return corrected.value.moves.length < rowCount
    ? text('The later rows that do not fit will be taken back.', 'good')
    : text('All the rows agree now.', 'good');
}

/** Takes new marks for `row`, which is one of the `rows` of a clash, and shows what would come of them. */
export function correctionScreen(
  context: PageNeeds<'play'>,
  rows: readonly Row[],
  rowIndex: number,
  row: Row,
): Screen {
  const score = shallowRef<Score>({ exact: row.exact, near: row.near });
  const counter = (label: string, name: keyof Score): Item =>
    picker(label, range(row.guess.length + 1), score.value[name], String, (count) => {
      score.value = { ...score.value, [name]: count };
    });

  function useMarks(preview: Result<Game>): void {
    if (!preview.ok) {
      context.feedback.announce(preview.reason);
      return;
    }
    context.navigation.closeAll();
    context.play.act({ kind: 'correct-row', rows, rowIndex, score: score.value });
  }

  return pageScreen(context, () => {
    const preview = correctRow(gameInPlay(context), rows, rowIndex, score.value);
    return {
      name: 'correct',
      title: `Correct row ${rowIndex + 1}`,
      blocks: [text(rowText({ ...row, ...score.value })), verdictOn(preview, rows.length)],
      items: [
        counter('Exact marks', 'exact'),
        counter('Near marks', 'near'),
        { label: 'Use these marks', choose: () => useMarks(preview) },
        backItem(context),
      ],
    };
  });
}
