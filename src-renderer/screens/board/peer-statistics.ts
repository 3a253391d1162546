import { shallowRef, watch, type Ref } from 'vue';
import { statusOf, type Game } from '../../../src-shared/engine/game';
import type { Statistics } from '../../../src-shared/profile/statistics';
import { gameInPlay, type Needs } from '../context';
import { peersOf } from '../game-view/result-view';

/** Asks for the streak and the records whenever a finished game comes into hand. */
export function followPeerStatistics(
  context: Needs<'play' | 'bridge' | 'today'>,
): Readonly<Ref<Statistics | undefined>> {
  const statistics = shallowRef<Statistics>();

  async function count(game: Game): Promise<void> {
    statistics.value = undefined;
    const filter = statusOf(game) === 'playing' ? null : peersOf(game);
    if (!filter) return;
    // The game is saved just after it changes, and must be in the history before that is counted.
    await Promise.resolve();
    const counted = await context.bridge.request('statistics', { filter, today: context.today() });
    if (gameInPlay(context) === game) statistics.value = counted;
  }

  watch(() => gameInPlay(context), count, { immediate: true, flush: 'sync' });
  return statistics;
}
