import { shallowRef, watch } from 'vue';
import type { Game } from '../../../src-shared/games/game';
import { isOver } from '../../../src-shared/games/kinds';
import type { Statistics } from '../../../src-shared/profile/statistics';
import { gameInPlay, type Needs } from '../context';
import { peersOf } from '../game-view/result-view';

/** The streak and the records, asked for whenever the active game is a finished one. */
export function peerStatistics(
  context: Needs<'play' | 'bridge' | 'today'>,
): () => Statistics | undefined {
  const counted = shallowRef<{ game: Game; statistics: Statistics }>();
  async function count(game: Game): Promise<void> {
    const filter = isOver(game) && peersOf(game);
    if (!filter) return;
    const statistics = await context.bridge.request('statistics', {
      filter,
      today: context.today(),
    });
    if (game === gameInPlay(context)) counted.value = { game, statistics };
  }
  watch(() => gameInPlay(context), count, { immediate: true });
  return () => (counted.value?.game === gameInPlay(context) ? counted.value.statistics : undefined);
}
