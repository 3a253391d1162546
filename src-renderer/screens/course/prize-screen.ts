import { shallowRef } from 'vue';
import { levelsOn, type NumberedTape } from '../../../src-shared/course/levels';
import { column } from '../page/columns';
import { backItem } from '../page/items';
import { text, type Item, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { starCount, tapeTitle } from './course-words';

export type PrizeNeeds = PageNeeds<'course' | 'now'>;

/** A finished tape's loading picture and tune. */
export function prizeScreen(context: PrizeNeeds, tape: NumberedTape, onward?: Item): Screen {
  const shownAt = shallowRef(0);

  function load(): void {
    shownAt.value = context.now();
    // The click of the item that was chosen comes first, and would cut the tune off.
    queueMicrotask(() => context.feedback.sound({ kind: 'tune', tape: tape.number }));
  }
  load();

  const items = [
    ...(onward ? [onward] : []),
    { label: 'Load again', choose: load },
    backItem(context),
  ];
  return pageScreen(context, () => ({
    name: 'prize',
    title: tapeTitle(context, tape),
    poster: { tape: tape.number, shownAt: shownAt.value },
    blocks: [text(`Finished! ${starCount(context.course.standing ?? {}, levelsOn(tape))}`)],
    items: items.flatMap((item, index) => column(index, [item])),
  }));
}
