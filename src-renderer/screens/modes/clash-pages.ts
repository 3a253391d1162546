// When the player's marks contradict each other.
import { shallowRef } from 'vue';
import { correctRow } from '../../../src-shared/engine/game';
import { rowNumbers } from '../../../src-shared/engine/marking';
import type { Row, Score } from '../../../src-shared/engine/score';
import { range } from '../../../src-shared/numbers';
import { useFeedbackStore } from '../../stores/feedback';
import { useGameStore } from '../../stores/game';
import { useNavigationStore } from '../../stores/navigation';
import { backItem, picker } from '../items';
import { text, type Item } from '../page';
import { rowText } from '../words';

function openCorrection(rows: readonly Row[], index: number, row: Row): void {
  const store = useGameStore();
  const navigation = useNavigationStore();
  const score = shallowRef<Score>({ exact: row.exact, near: row.near });
  const counter = (label: string, name: keyof Score): Item =>
    picker(
      label,
      range(store.game.rules.pegs + 1),
      score.value[name],
      String,
      (count) => (score.value = { ...score.value, [name]: count }),
    );

  navigation.open(() => {
    const result = correctRow(store.game, rows, index, score.value);
    const use = (): void => {
      if (!result.ok) {
        useFeedbackStore().announce(result.reason);
        return;
      }
      navigation.close();
      store.act({ kind: 'correct-row', rows, rowIndex: index, score: score.value });
    };
    const dropped = result.ok ? rows.length - result.value.moves.length : 0;
    const verdict =
      dropped > 0
        ? 'The later rows that do not fit will be taken back.'
        : 'All the rows agree now.';
    return {
      screen: 'correct',
      title: `Correct row ${index + 1}`,
      blocks: [
        text(rowText({ ...row, ...score.value })),
        result.ok ? text(verdict, 'good') : text(result.reason, 'alert'),
      ],
      items: [
        counter('Exact marks', 'exact'),
        counter('Near marks', 'near'),
        { label: 'Use these marks', choose: use },
        backItem(),
      ],
    };
  });
}

/** `rows` end with the one being marked, which the game has not taken. */
export function openClash(rows: readonly Row[], clash: readonly number[]): void {
  const clashing = rows
    .map((row, index) => ({ row, index }))
    .filter(({ index }) => clash.includes(index));
  useNavigationStore().open(() => ({
    screen: 'clash',
    title: 'The marks clash',
    blocks: [text(`No code fits rows ${rowNumbers(clash)} together. Which is wrong?`)],
    items: [
      ...clashing.map(({ row, index }) => ({
        label: `Row ${index + 1}  ${rowText(row)}`,
        choose: () => openCorrection(rows, index, row),
      })),
      backItem(),
    ],
  }));
}
