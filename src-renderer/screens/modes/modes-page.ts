import { isUnderWay, MODES, type Mode } from '../../../src-shared/engine/game';
import { backItem, link } from '../items';
import { MODE_NAMES } from '../mode-names';
import { enterMode, unfinished } from '../new-game';
import type { Page } from '../page';
import { openDaily } from './daily-page';
import { gameCodePage } from './game-code-pages';
import { openSetup } from './setup-page';

const TEASERS: Record<Mode, string> = {
  classic: '4 of 6 symbols in 10 tries.',
  boards: 'Smaller, larger or stricter.',
  daily: 'One code a day, for everyone.',
  puzzle: 'A few rows, and one guess.',
  'machine-breaks': 'You hide a code. It guesses.',
  devious: 'It dodges as long as it can.',
  'set-code': 'Hide a code for a friend.',
};

function open(mode: Mode): void {
  if (mode === 'classic') enterMode(mode);
  else if (mode === 'daily') openDaily();
  else openSetup(mode);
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
        label: MODE_NAMES[mode],
        value: standing(mode),
        note: TEASERS[mode],
        choose: () => open(mode),
      })),
      link('Game codes', gameCodePage, 'Share a game, or play one.'),
      backItem(),
    ],
  };
}
