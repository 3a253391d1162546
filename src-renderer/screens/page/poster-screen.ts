import { shallowRef } from 'vue';
import type { Prize } from '../../model/prize';
import type { Screen } from '../screen';
import { buttonRow } from './columns';
import type { Page, PageNeeds } from './page';
import { pageScreen } from './page-screen';

/** A picture that loads to its tune, over a title, a line of words and some buttons. `load` plays them again. */
export function posterScreen(
  context: PageNeeds<'now'>,
  prize: Prize,
  build: (load: () => void) => Page,
): Screen {
  const shownAt = shallowRef(0);

  function load(): void {
    shownAt.value = context.now();
    // The click of the item that was chosen comes first, and would cut the tune off.
    queueMicrotask(() => context.feedback.sound({ kind: 'tune', prize }));
  }
  load();

  return pageScreen(context, () => {
    const page = build(load);
    return { ...page, poster: { prize, shownAt: shownAt.value }, items: buttonRow(page.items) };
  });
}
