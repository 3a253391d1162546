// Play: Classic, the other games for one player, and the story of the machine's original.
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import { holdsWork } from '../../../src-shared/play/stakes';
import { machineById } from '../../machines';
import { MODE_WORDS } from '../../model/mode-words';
import type { Context } from '../context';
import { gameCodesScreen } from '../game-codes/code-entry-screen';
import { backItem, choice, link } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { layoutItem } from '../settings/layout';
import { dealGame, enterMode, lastSetup } from '../starting/enter-game';
import { freePlayScreen } from '../starting/free-play-screen';
import { offerGame } from '../starting/offer-game';
import { underWayItems } from '../starting/under-way';
import { UNDER_WAY } from '../words';

function storyScreen(context: Context): Screen {
  const { preferences } = context;
  function playOriginal(): void {
    preferences.change({ layout: 'original' });
    enterMode(context, DEFAULT_MODE);
  }
  return pageScreen(context, () => {
    const { title, story } = machineById(preferences.current.machine).original;
    return {
      name: 'story',
      title,
      blocks: [text(story)],
      items: [
        choice('play-original', playOriginal),
        ...(preferences.current.layout === 'original' ? [layoutItem(preferences)] : []),
        backItem(context),
      ],
    };
  });
}

function classicItems(context: Context): Item[] {
  const { name, teaser, emblem } = MODE_WORDS[DEFAULT_MODE];
  const goOn = (): void => enterMode(context, DEFAULT_MODE);
  const classic = { ...choice({ id: DEFAULT_MODE, label: name, note: teaser }, goOn), emblem };
  if (!holdsWork(unfinishedIn(context.play.state, DEFAULT_MODE))) return [classic];
  const deal = (): void => offerGame(context, dealGame(context, lastSetup(context, DEFAULT_MODE)));
  return [
    { ...classic, value: UNDER_WAY },
    { ...choice('new-game', deal), emblem: 'key' },
  ];
}

export function playScreen(context: Context): Screen {
  const { name, teaser, emblem } = MODE_WORDS.boards;
  return pageScreen(context, () => ({
    name: 'play',
    title: 'Play',
    items: [
      ...classicItems(context),
      { ...link(context, { id: 'modes', label: name, note: teaser }, freePlayScreen), emblem },
      ...underWayItems(context),
      { ...link(context, 'game-codes', gameCodesScreen), emblem: 'ticket' },
      { ...link(context, 'story', storyScreen), emblem: 'book' },
      backItem(context),
    ],
  }));
}
