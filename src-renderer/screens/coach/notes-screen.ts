import { shallowRef } from 'vue';
import { symbolsOf } from '../../../src-shared/engine/code';
import { isRuledOut } from '../../../src-shared/engine/notes';
import { range } from '../../../src-shared/numbers';
import { RULED_OUT, symbolText } from '../../model/text';
import { backItem, picker } from '../page/items';
import type { Item, PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';

const placeName = (slot?: number): string =>
  slot === undefined ? 'Whole code' : `Slot ${slot + 1}`;

export function notesScreen(context: PageNeeds<'play'>): Screen {
  const { play } = context;
  /** The slot that the notes are being made for. Undefined is the whole code. */
  const place = shallowRef<number>();

  return pageScreen(context, () => {
    const { game, notes } = play.state.hand.session;
    const slots = range(game.rules.pegs);
    const symbols = symbolsOf(game.rules);
    const leftIn = (slot: number): string =>
      symbols
        .map((symbol) => (isRuledOut(notes, symbol, slot) ? RULED_OUT : symbolText(symbol)))
        .join(' ');
    const symbolItem = (symbol: number): Item => ({
      label: `Symbol ${symbolText(symbol)}`,
      value: isRuledOut(notes, symbol, place.value) ? 'Ruled out' : 'Possible',
      choose: () => play.act({ kind: 'toggle-note', symbol, slot: place.value }),
    });
    return {
      name: 'notes',
      title: 'Notes',
      blocks: [{ kind: 'table', rows: slots.map((slot) => [placeName(slot), leftIn(slot)]) }],
      items: [
        picker(
          'Rule out of',
          [undefined, ...slots],
          place.value,
          placeName,
          (slot) => (place.value = slot),
        ),
        ...symbols.map(symbolItem),
        backItem(context),
      ],
    };
  });
}
