// Play: Classic, the other games for one player, and the story of the machine's original.
import { isOver } from '../../../src-shared/games/kinds';
import { DEFAULT_MODE } from '../../../src-shared/mode-ids';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import { holdsWork } from '../../../src-shared/play/stakes';
import { machineById } from '../../machines';
import { MODE_LOOKS } from '../../model/mode-looks';
import { say } from '../../model/say';
import type { Context } from '../context';
import { gameCodesScreen } from '../game-codes/code-entry-screen';
import { backItem, choice, link } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { layoutItem } from '../settings/layout';
import { enterMode } from '../starting/enter-game';
import { freePlayScreen } from '../starting/free-play-screen';
import { nextGame } from '../starting/next-game';
import { underWayItems } from '../starting/under-way';

function storyScreen(context: Context): Screen {
  const { preferences } = context;
  function playOriginal(): void {
    preferences.change({ layout: 'original' });
    enterMode(context, DEFAULT_MODE);
  }
  return pageScreen(context, () => {
    const { machine } = preferences.current;
    return {
      name: 'story',
      title: machineById(machine).originalTitle,
      blocks: [text(say.home.stories[machine])],
      items: [
        choice('play-original', playOriginal),
        ...(preferences.current.layout === 'original' ? [layoutItem(preferences)] : []),
        backItem(context),
      ],
    };
  });
}

function classicItem(context: Context): Item {
  const { name } = say.modes.byId[DEFAULT_MODE];
  const teaser = say.modes.teasers[DEFAULT_MODE];
  const { emblem } = MODE_LOOKS[DEFAULT_MODE];
  const goOn = (): void => enterMode(context, DEFAULT_MODE);
  const value = holdsWork(unfinishedIn(context.play.state, DEFAULT_MODE))
    ? say.common.underWay
    : '';
  return { ...choice({ id: DEFAULT_MODE, label: name, note: teaser }, goOn), emblem, value };
}

/** What can take the place of the game on the board, if that is one of this page's and has been begun. */
function nextGameItems(context: Context): Item[] {
  const { saved } = context.play.state.active;
  const next = nextGame(context);
  if (MODE_LOOKS[saved.game.mode].under !== 'play' || isOver(saved.game)) return [];
  if (next.id !== 'play-again') return [{ ...next, emblem: 'key' }];
  const note = say.home.inPlaceOf({ game: context.present(saved.game).title });
  return holdsWork(saved) ? [{ ...next, label: say.home.newGame, note, emblem: 'key' }] : [];
}

function freePlayItem(context: Context): Item {
  const name = {
    id: 'modes',
    label: say.modes.byId.boards.name,
    note: say.modes.teasers.boards,
  };
  return { ...link(context, name, freePlayScreen), emblem: MODE_LOOKS.boards.emblem };
}

export function playScreen(context: Context): Screen {
  return pageScreen(context, () => ({
    name: 'play',
    title: say.modes.onHome.play.name,
    items: [
      classicItem(context),
      ...nextGameItems(context),
      freePlayItem(context),
      ...underWayItems(context),
      { ...link(context, 'game-codes', gameCodesScreen), emblem: 'ticket' },
      { ...link(context, 'story', storyScreen), emblem: 'book' },
      backItem(context),
    ],
  }));
}
