// The two games in which the player only hides a code.
import { MODE_WORDS } from '../../model/mode-words';
import { link } from '../page/items';
import type { Item } from '../screen';
import type { StartNeeds } from '../starting/offer-game';
import { setupScreen, strengthItems, variantItems } from '../starting/setup-screen';

const GAMES = [
  {
    mode: 'machine-breaks',
    explanation: 'Think of a code. The machine guesses, and you give the marks.',
    options: [variantItems, strengthItems],
  },
  {
    mode: 'set-code',
    explanation: 'Set a hidden code for a friend to break, here or from its game code.',
    options: [variantItems],
  },
] as const;

export const hidingItems = (context: StartNeeds): Item[] =>
  GAMES.map(({ mode, explanation, options }) => {
    const { name, teaser } = MODE_WORDS[mode];
    return link(context, { id: mode, label: name, note: teaser }, () =>
      setupScreen(context, mode, explanation, options),
    );
  });
