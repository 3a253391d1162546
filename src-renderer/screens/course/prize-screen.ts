import { levelsOn, type NumberedTape } from '../../../src-shared/course/levels';
import { backItem } from '../page/items';
import { text, type Item, type PageNeeds } from '../page/page';
import { posterScreen } from '../page/poster-screen';
import type { Screen } from '../screen';
import { starCount, tapeTitle } from './course-words';

export type PrizeNeeds = PageNeeds<'course' | 'now'>;

/** A finished tape's loading picture and tune. */
export function prizeScreen(context: PrizeNeeds, tape: NumberedTape, onward?: Item): Screen {
  return posterScreen(context, tape.number, (load) => ({
    name: 'prize',
    title: tapeTitle(context, tape),
    blocks: [text(`Finished! ${starCount(context.course.standing ?? {}, levelsOn(tape))}`)],
    items: [...(onward ? [onward] : []), { label: 'Load again', choose: load }, backItem(context)],
  }));
}
