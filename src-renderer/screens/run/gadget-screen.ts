// Between two safes: what comes next, and the tools to pick from.
import { freeRowsLeft, isOnOffer, poolLeft, type RunGame } from '../../../src-shared/contests/run';
import { GADGET_BONUSES } from '../../../src-shared/contests/run-score';
import { safeAt, SAFES } from '../../../src-shared/contests/safes';
import type { Emblem } from '../../../src-shared/emblems';
import { GADGETS, safeNumberOf, type Gadget } from '../../../src-shared/engine/run';
import { GADGET_NAMES, twistOf } from '../game-view/run-view';
import { backItem, unavailableItem } from '../page/items';
import { text, type Item, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { plural, sizeWords } from '../words';
import { safesBlock } from './run-blocks';

const CARDS: Record<Gadget, { readonly emblem: Emblem; readonly note: string }> = {
  peek: { emblem: 'eye', note: 'Shows one slot of this code.' },
  count: { emblem: 'tally', note: 'Shows how many of one symbol.' },
  'free-row': { emblem: 'gift', note: 'Your first guess costs nothing.' },
};

function gadgetItem(context: PageNeeds<'play'>, { run }: RunGame, gadget: Gadget): Item {
  const { play, navigation, feedback } = context;
  const label = GADGET_NAMES[gadget];
  const card = CARDS[gadget];
  if (!isOnOffer(run, gadget))
    return { ...card, ...unavailableItem(context, label, 'All three are used.'), tone: 'quiet' };
  const bonus = GADGET_BONUSES[gadget] > 0 ? `+${GADGET_BONUSES[gadget]} points` : '';
  return {
    ...card,
    label,
    value: gadget === 'free-row' ? `${freeRowsLeft(run)} left` : bonus,
    choose() {
      play.act({ kind: 'next-safe', gadget });
      navigation.closeAll();
      feedback.announce(`Safe ${safeNumberOf(run) + 1}. ${twistOf(safeNumberOf(run) + 1)}`);
    },
  };
}

export function gadgetScreen(context: PageNeeds<'play'>, game: RunGame): Screen {
  const number = safeNumberOf(game.run) + 1;
  const { name, rules } = safeAt(number);
  const safesToGo = plural(SAFES.length - number + 1, 'safe');
  return pageScreen(context, () => ({
    name: 'tools',
    title: `${number}: ${name}`,
    emblem: 'safe',
    blocks: [
      safesBlock(game),
      text(
        `${sizeWords(rules)}. ${twistOf(number)}\n` +
          `${plural(poolLeft(game), 'guess', 'guesses')} left, for ${safesToGo}. Pick a tool.`,
      ),
    ],
    items: [...GADGETS.map((gadget) => gadgetItem(context, game, gadget)), backItem(context)],
  }));
}
