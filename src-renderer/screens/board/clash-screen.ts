import { shallowRef } from 'vue';
import type { Board } from '../../../src-shared/engine/board';
import { correctRow } from '../../../src-shared/engine/moves';
import type { Score, ScoredRow } from '../../../src-shared/engine/score';
import { range } from '../../../src-shared/numbers';
import type { Refusal } from '../../../src-shared/refusals';
import type { Result } from '../../../src-shared/result';
import { remarkOf, type Situation } from '../../model/rival-words';
import { say } from '../../model/say';
import type { Block } from '../../model/view';
import type { ChoiceName } from '../choices';
import { boardInPlay } from '../context';
import { backItem, choice, link, picker } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { answeredScreen } from '../page/waiting-screens';
import type { Item, Screen } from '../screen';
import { refusalWords, rowText } from '../words';

function robotSaying(context: PageNeeds<'play'>, situation: Situation, row?: ScoredRow): Block[] {
  const { robot } = boardInPlay(context);
  if (!robot) return [];
  return [
    {
      kind: 'portrait',
      name: say.rivals.names[robot.strength],
      ...remarkOf(robot.strength, situation),
      row,
    },
  ];
}

/** The player's marks contradict each other. This asks which row is wrong. */
export function clashScreen(context: PageNeeds<'play'>, rows: readonly ScoredRow[]): Screen {
  const rowItem = (row: ScoredRow, rowIndex: number): Item => ({
    ...link(
      context,
      { id: `row-${rowIndex + 1}`, label: say.board.clash.row({ row: rowIndex + 1 }) },
      () => correctionScreen(context, rows, rowIndex, row),
    ),
    value: rowText(row),
    row,
  });
  const evidence = { rules: boardInPlay(context).rules, rows };
  return answeredScreen(
    context,
    () => say.board.clash.title,
    'clash',
    evidence,
    (rowIndices) => ({
      name: 'clash',
      blocks: [
        ...robotSaying(context, 'clash'),
        text(say.board.clash.question({ rows: rowIndices.map((index) => index + 1) })),
      ],
      items: [
        ...rows.map(rowItem).filter((_, rowIndex) => rowIndices.includes(rowIndex)),
        backItem(context),
      ],
    }),
  );
}

function verdictOn(corrected: Result<Board, Refusal>, rowCount: number): Block {
  if (!corrected.ok) return text(refusalWords(corrected.reason), 'alert');
  return corrected.value.moves.length < rowCount
    ? text(say.board.clash.laterRowsGo, 'good')
    : text(say.board.clash.allAgree, 'good');
}

/** Takes new marks for `row`, which is one of the `rows` of a clash, and shows what would come of them. */
function correctionScreen(
  context: PageNeeds<'play'>,
  rows: readonly ScoredRow[],
  rowIndex: number,
  row: ScoredRow,
): Screen {
  const score = shallowRef<Score>({ exact: row.exact, near: row.near });
  const counter = (label: ChoiceName, name: keyof Score): Item =>
    picker(label, range(row.guess.length + 1), score.value[name], String, (count) => {
      score.value = { ...score.value, [name]: count };
    });

  function useMarks(preview: Result<Board, Refusal>): void {
    if (!preview.ok) {
      context.feedback.announce(refusalWords(preview.reason));
      return;
    }
    context.navigation.closeAll();
    context.play.act({ kind: 'correct-row', rows, rowIndex, score: score.value });
  }

  return pageScreen(context, () => {
    const preview = correctRow(boardInPlay(context), rows, rowIndex, score.value);
    return {
      name: 'correct',
      title: say.board.clash.correct({ row: rowIndex + 1 }),
      blocks: [
        ...robotSaying(context, preview.ok ? 'sure' : 'clash', { ...row, ...score.value }),
        verdictOn(preview, rows.length),
      ],
      items: [
        counter('exact-marks', 'exact'),
        counter('near-marks', 'near'),
        choice('use-these-marks', () => useMarks(preview)),
        backItem(context),
      ],
    };
  });
}
