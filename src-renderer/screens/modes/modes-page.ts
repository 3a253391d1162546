import { MODES, type Mode } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import { isUnderWay } from '../../../src-shared/modes/tables';
import { backItem, link } from '../items';
import { enterMode, unfinished } from '../new-game';
import type { Page } from '../page';
import { openDaily } from './daily-page';
import { gameCodePage } from './game-code-pages';
import { openSetup } from './setup-page';

function open(mode: Mode): void {
  const { entrance } = descriptorOf(mode);
  if (entrance.kind === 'board') enterMode(mode);
  else if (entrance.kind === 'today') openDaily();
  else openSetup(mode, entrance);
}

export function modesPage(): Page {
  const standing = (mode: Mode): string => {
    const session = unfinished(mode);
    return session && isUnderWay(session.game) ? 'Under way' : '';
  };
  return {
    screen: 'modes',
    title: 'Ways to play',
    items: [
      ...MODES.map((mode) => ({
        label: descriptorOf(mode).name,
        value: standing(mode),
        note: descriptorOf(mode).teaser,
        choose: () => open(mode),
      })),
      link('Game codes', gameCodePage, 'Share a game, or play one.'),
      backItem(),
    ],
  };
}
