import { shallowRef } from 'vue';
import { isRuledOut } from '../../../src-shared/engine/notes';
import { range } from '../../../src-shared/numbers';
import { RULED_OUT, symbolText } from '../../model/text';
import { useGameStore } from '../../stores/game';
import { useNavigationStore } from '../../stores/navigation';
import { backItem, picker } from '../items';

export function openNotes(): void {
  const store = useGameStore();
  const { pegs, symbols } = store.game.rules;
  const all = range(symbols).map((index) => index + 1);
  const place = shallowRef<number>();
  const placeName = (slot?: number): string =>
    slot === undefined ? 'Whole code' : `Slot ${slot + 1}`;

  useNavigationStore().open(() => {
    const { notes } = store.session;
    const leftIn = (slot: number): string =>
      all
        .map((symbol) => (isRuledOut(notes, symbol, slot) ? RULED_OUT : symbolText(symbol)))
        .join(' ');
    return {
      screen: 'notes',
      title: 'Notes',
      blocks: [{ kind: 'table', rows: range(pegs).map((slot) => [placeName(slot), leftIn(slot)]) }],
      items: [
        picker(
          'Rule out of',
          [undefined, ...range(pegs)],
          place.value,
          placeName,
          (slot) => (place.value = slot),
        ),
        ...all.map((symbol) => ({
          label: `Symbol ${symbolText(symbol)}`,
          value: isRuledOut(notes, symbol, place.value) ? 'Ruled out' : 'Possible',
          choose: () => void store.act({ kind: 'toggle-note', symbol, slot: place.value }),
        })),
        backItem(),
      ],
    };
  });
}
