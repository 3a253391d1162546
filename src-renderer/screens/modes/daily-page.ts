import { shareText } from '../../../src-shared/engine/daily';
import { guessCount, statusOf, type Game } from '../../../src-shared/engine/game';
import { useDailyStore } from '../../stores/daily';
import { today } from '../../stores/dealing';
import { useNavigationStore } from '../../stores/navigation';
import { backItem, copyItem } from '../items';
import { enterMode, resume, unfinished } from '../new-game';
import { text } from '../page';
import { plural } from '../words';

const resultOf = (game: Game): string =>
  statusOf(game) === 'won' ? `Won in ${guessCount(game)}` : 'Lost';

export function openDaily(): void {
  const daily = useDailyStore();
  const copy = copyItem('Copy the result');
  void daily.refresh();

  useNavigationStore().open(() => {
    const day = today();
    const { game = null, streak = 0 } = daily.standing?.day === day ? daily.standing : {};
    const yesterdays = unfinished('daily', day - 1);
    const standing = game ? resultOf(game) : unfinished('daily') ? 'Begun' : 'Unplayed';
    return {
      screen: 'daily',
      title: `Daily ${day}`,
      blocks: [
        text('One code a day, the same for everyone. One attempt, and no help.'),
        {
          kind: 'table',
          rows: [
            ['Today', standing],
            ['Streak', plural(streak, 'day')],
          ],
        },
      ],
      items: [
        { label: game ? "See today's" : "Play today's", choose: () => enterMode('daily') },
        ...(game ? [copy(shareText(game))] : []),
        ...(yesterdays ? [{ label: "Finish yesterday's", choose: () => resume(yesterdays) }] : []),
        backItem(),
      ],
    };
  });
}
