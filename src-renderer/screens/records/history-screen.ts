import { shallowRef } from 'vue';
import { HISTORY_PAGE, type HistoryPage } from '../../../src-shared/bridge';
import { gameTitle } from '../../../src-shared/modes';
import { wrap } from '../../../src-shared/numbers';
import type { GameRecord } from '../../../src-shared/profile/record';
import { withCommas } from '../../../src-shared/words';
import type { Needs } from '../context';
import { backItem, link } from '../page/items';
import { text, type Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { waitingBlock } from '../page/progress';
import type { Screen } from '../screen';
import { recordScreen, type RecordNeeds } from './record-screen';
import { caveatOf, dateOf, resultOf } from './record-words';

export function historyScreen(context: RecordNeeds & Needs<'desktop'>): Screen {
  const shown = shallowRef<HistoryPage & { page: number }>();
  const load = async (page: number): Promise<void> => {
    shown.value = { ...(await context.bridge.request('history', page)), page };
  };
  void load(0);

  const recordItem = (record: GameRecord): Item => ({
    ...link(context, gameTitle(record.game), () => recordScreen(context, record)),
    value: resultOf(record.game),
    note: dateOf(record) + caveatOf(record.game),
  });

  return pageScreen(context, () => {
    const { records = [], total = 0, page = 0 } = shown.value ?? {};
    const pageCount = Math.ceil(total / HISTORY_PAGE);
    const pageTurner: Item = {
      label: 'Page',
      value: `${withCommas(page + 1)} of ${withCommas(pageCount)}`,
      slides: true,
      adjust: (step) => void load(wrap(page + step, pageCount)),
    };
    return {
      name: 'history',
      title: 'History',
      emblem: 'book',
      blocks:
        total === 0
          ? [shown.value ? text('No finished games yet.') : waitingBlock(context, 'Looking...')]
          : [],
      items: [
        ...(pageCount > 1 ? [pageTurner] : []),
        ...records.map(recordItem),
        backItem(context),
      ],
    };
  });
}
