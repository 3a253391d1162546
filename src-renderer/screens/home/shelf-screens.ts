// The two pages of modes that Home leads to.
import type { Context } from '../context';
import { gameCodesScreen } from '../game-codes/game-codes-screen';
import { backItem, link } from '../page/items';
import type { Item, Page } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { modeItems, sideItems, summaryOf, type GameItem } from './mode-items';

function shelfItem(
  context: Context,
  page: Omit<Page, 'items'>,
  note: string,
  itemsOf: () => GameItem[],
): Item {
  const screenOf = (): Screen =>
    pageScreen(context, () => ({ ...page, items: [...itemsOf(), backItem(context)] }));
  return {
    ...link(context, page.title, screenOf, note),
    emblem: page.emblem,
    value: summaryOf(itemsOf()),
  };
}

export function freePlayItem(context: Context): Item {
  const page = { name: 'modes', title: 'Free play', emblem: 'die' } as const;
  return shelfItem(context, page, 'Boards, puzzles, Devious, codes.', () => [
    ...modeItems(context, 'free-play'),
    {
      ...link(context, 'Game codes', gameCodesScreen, 'Share a game, or play one.'),
      emblem: 'ticket',
    },
    ...sideItems(context),
  ]);
}

export function versusItem(context: Context): Item {
  const page = { name: 'versus', title: 'Versus', emblem: 'swords' } as const;
  return shelfItem(context, page, 'You hide the code.', () => modeItems(context, 'versus'));
}
