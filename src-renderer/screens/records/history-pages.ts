import { shallowRef } from 'vue';
import { HISTORY_PAGE, type HistoryPage } from '../../../src-shared/bridge';
import {
  guessCount,
  revealedCode,
  rowsOf,
  statusOf,
  type Game,
} from '../../../src-shared/engine/game';
import { gameCodeOf } from '../../../src-shared/engine/game-code';
import { gameTitle } from '../../../src-shared/modes';
import { retryOf } from '../../../src-shared/modes/dealing';
import { wrap } from '../../../src-shared/numbers';
import type { GameRecord } from '../../../src-shared/profile/record';
import { machineById } from '../../machines';
import { codeText } from '../../model/text';
import { randomText } from '../../stores/dealing';
import { useNavigationStore } from '../../stores/navigation';
import { canReview, openReview } from '../coach/review-pages';
import { backItem, copyItem } from '../items';
import { offer } from '../new-game';
import { text, type Item } from '../page';
import { duration, rowText, spacedCode, withCommas } from '../words';

const MOST_ROWS_SHOWN = 10;
const DATE = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric' });

function resultOf(game: Game): string {
  if (statusOf(game) === 'won') return `Won in ${guessCount(game)}`;
  return game.moves.at(-1)?.kind === 'resign' ? 'Gave up' : 'Lost';
}

function dateOf({ finishedAt }: GameRecord): string {
  const time = Date.parse(finishedAt);
  return Number.isNaN(time) ? finishedAt.slice(0, 10) : DATE.format(time);
}

const standingOf = (game: Game): string =>
  game.practice ? ', practice' : game.assisted ? ', assisted' : '';

function openRecord(record: GameRecord): void {
  const { game, machine, elapsedMs } = record;
  const [secret, code, retry] = [revealedCode(game), gameCodeOf(game), retryOf(randomText(), game)];
  const rows = rowsOf(game).map((row, index) => `Row ${index + 1}`.padEnd(7) + rowText(row));
  const time = elapsedMs === undefined ? '' : `, ${duration(elapsedMs)}`;
  const copy = copyItem(`Copy code ${spacedCode(code ?? '')}`);
  useNavigationStore().open(() => ({
    screen: 'record',
    title: gameTitle(game),
    blocks: [
      text(
        `${dateOf(record)}, ${machineById(machine).name}\n${resultOf(game)}${time}${standingOf(game)}`,
        'quiet',
      ),
      text(
        [...rows.slice(-MOST_ROWS_SHOWN), ...(secret ? [`Code   ${codeText(secret)}`] : [])].join(
          '\n',
        ),
      ),
    ],
    items: [
      ...(canReview(game) ? [{ label: 'Review', choose: () => openReview(game) }] : []),
      ...(retry ? [{ label: 'Retry as practice', choose: () => offer(retry) }] : []),
      ...(code ? [copy(spacedCode(code))] : []),
      backItem(),
    ],
  }));
}

export function openHistory(): void {
  const shown = shallowRef<HistoryPage & { page: number }>();
  const load = async (page: number): Promise<void> => {
    shown.value = { ...(await window.cabinet.request('history', page)), page };
  };
  void load(0);

  useNavigationStore().open(() => {
    const { records = [], total = 0, page = 0 } = shown.value ?? {};
    const pages = Math.ceil(total / HISTORY_PAGE);
    const turner: Item = {
      label: 'Page',
      value: `${withCommas(page + 1)} of ${withCommas(pages)}`,
      slides: true,
      adjust: (step) => void load(wrap(page + step, pages)),
    };
    return {
      screen: 'history',
      title: 'History',
      blocks: total === 0 ? [text(shown.value ? 'No finished games yet.' : 'Looking...')] : [],
      items: [
        ...(pages > 1 ? [turner] : []),
        ...records.map((record) => ({
          label: gameTitle(record.game),
          value: resultOf(record.game),
          note: dateOf(record) + standingOf(record.game),
          choose: () => openRecord(record),
        })),
        backItem(),
      ],
    };
  });
}
