import { MODES, type Mode } from '../../../src-shared/mode-ids';
import { descriptorOf, gameTitle } from '../../../src-shared/modes';
import { unfinishedSessions } from '../../../src-shared/play/play-state';
import type { Session } from '../../../src-shared/play/session';
import { holdsWork } from '../../../src-shared/play/stakes';
import { dailyScreen } from '../daily/daily-screen';
import { gameCodesScreen } from '../game-codes/game-codes-screen';
import { backItem, link } from '../page/items';
import type { Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { enterMode, unfinished, type StartNeeds } from '../starting/enter-game';
import { resumeItem } from '../starting/offer-game';
import { setupScreen } from '../starting/setup-screen';
import { codeName } from '../words';

/** What choosing the mode does. */
export function entranceTo(context: StartNeeds, mode: Mode): () => void {
  const { entrance } = descriptorOf(mode);
  switch (entrance.kind) {
    case 'board':
      return () => enterMode(context, mode);
    case 'daily':
      return () => context.navigation.open(dailyScreen(context));
    case 'setup':
      return () => context.navigation.open(setupScreen(context, mode, entrance));
  }
}

function modeItem(context: StartNeeds, mode: Mode): Item {
  const { name, teaser } = descriptorOf(mode);
  return {
    label: name,
    value: holdsWork(unfinished(context, mode)) ? 'Under way' : '',
    note: teaser,
    choose: entranceTo(context, mode),
  };
}

/** The way back to a game that is not on its mode's own table. */
function sideItems(context: StartNeeds, session: Session): Item[] {
  const { game, table } = session;
  if (table !== 'practice' && table !== 'friend') return [];
  const label = table === 'practice' ? 'Practice' : codeName(game);
  const note = `${gameTitle(game)}, beside your own.`;
  return [{ ...resumeItem(context, label, session), value: 'Under way', note }];
}

export function modesScreen(context: StartNeeds): Screen {
  return pageScreen(context, () => ({
    name: 'modes',
    title: 'Ways to play',
    items: [
      ...MODES.map((mode) => modeItem(context, mode)),
      ...unfinishedSessions(context.play.state).flatMap((session) => sideItems(context, session)),
      link(context, 'Game codes', gameCodesScreen, 'Share a game, or play one.'),
      backItem(context),
    ],
  }));
}
