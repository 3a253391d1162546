import { MODES, type Mode } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import { isUnderWay } from '../../../src-shared/modes/tables';
import { dailyScreen } from '../daily/daily-screen';
import { gameCodesScreen } from '../game-codes/game-codes-screen';
import { backItem, link } from '../page/items';
import type { Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { setupScreen } from '../starting/setup-screen';
import { enterMode, unfinished, type StartNeeds } from '../starting/enter-game';

/** What choosing the mode does. */
function entranceTo(context: StartNeeds, mode: Mode): () => void {
  const { entrance } = descriptorOf(mode);
  switch (entrance.kind) {
    case 'board':
      return () => void enterMode(context, mode);
    case 'daily':
      return () => context.navigation.open(dailyScreen(context));
    case 'setup':
      return () => context.navigation.open(setupScreen(context, mode, entrance));
  }
}

function modeItem(context: StartNeeds, mode: Mode): Item {
  const { name, teaser } = descriptorOf(mode);
  const session = unfinished(context, mode);
  return {
    label: name,
    value: session && isUnderWay(session.game) ? 'Under way' : '',
    note: teaser,
    choose: entranceTo(context, mode),
  };
}

export function modesScreen(context: StartNeeds): Screen {
  return pageScreen(context, () => ({
    name: 'modes',
    title: 'Ways to play',
    items: [
      ...MODES.map((mode) => modeItem(context, mode)),
      link(context, 'Game codes', gameCodesScreen, 'Share a game, or play one.'),
      backItem(context),
    ],
  }));
}
