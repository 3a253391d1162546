// The ways back to Free play's games, and to those that no mode leads to, such as a friend's.
import { FREE_PLAY_MODES } from '../../../src-shared/games/modes';
import { unfinishedGames } from '../../../src-shared/play/play-state';
import { isWorthGoingBackTo } from '../../../src-shared/play/stakes';
import { MODE_LOOKS } from '../../model/mode-looks';
import { say } from '../../model/say';
import type { Needs } from '../context';
import { backItem, link } from '../page/items';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { resumeItem, type StartNeeds } from './offer-game';

function waitingItems(context: Needs<'play' | 'present' | 'navigation'>): Item[] {
  return unfinishedGames(context.play.state).flatMap((saved) => {
    const { saveSlot, game } = saved;
    const { title, waitingName } = context.present(game);
    const isOwn = FREE_PLAY_MODES.some((mode) => mode === saveSlot) && isWorthGoingBackTo(saved);
    const label = isOwn ? say.home.underWay.continue({ game: title }) : waitingName(saveSlot);
    if (!label) return [];
    const note = isOwn ? say.home.underWay.waits : say.home.underWay.beside({ game: title });
    const item = resumeItem(context, { id: `resume-${saveSlot}`, label, note }, saved);
    return { ...item, value: say.common.underWay, emblem: MODE_LOOKS[game.mode].emblem };
  });
}

/** One game is offered itself, and several on a page of their own. */
export function underWayItems(context: StartNeeds): Item[] {
  const items = waitingItems(context);
  if (items.length <= 1) return items;
  const screenOf = (): Screen =>
    pageScreen(context, () => ({
      name: 'under-way',
      title: say.home.underWay.title,
      items: [...waitingItems(context), backItem(context)],
    }));
  return [
    { ...link(context, 'under-way', screenOf), value: String(items.length), emblem: 'hourglass' },
  ];
}
