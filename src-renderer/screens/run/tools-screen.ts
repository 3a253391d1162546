// Between two safes: what comes next, and the tools to pick from.
import type { Emblem } from '../../../src-shared/emblems';
import { RUN_TOOLS, type RunGame, type RunTool } from '../../../src-shared/games/game';
import {
  freeRowsLeft,
  isOnOffer,
  poolLeft,
  safeNumberOf,
  TOOL_BONUSES,
} from '../../../src-shared/games/run';
import { safeAt, SAFES } from '../../../src-shared/games/safes';
import { plural } from '../../../src-shared/words';
import { backItem, unavailableItem } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { sizeWords } from '../words';
import { safesBlock, TOOL_NAMES, twistOf } from './run-words';

const CARDS: Record<RunTool, { readonly emblem: Emblem; readonly note: string }> = {
  peek: { emblem: 'eye', note: 'Shows one slot of this code.' },
  count: { emblem: 'tally', note: 'Shows how many of one symbol.' },
  'free-row': { emblem: 'gift', note: 'Your first guess costs nothing.' },
};

function toolItem(context: PageNeeds<'play'>, run: RunGame, tool: RunTool): Item {
  const { play, navigation, feedback } = context;
  const name = { id: tool, label: TOOL_NAMES[tool] };
  const card = CARDS[tool];
  if (!isOnOffer(run, tool))
    return { ...card, ...unavailableItem(context, name, 'All three are used.'), tone: 'quiet' };
  const bonus = TOOL_BONUSES[tool] > 0 ? `+${TOOL_BONUSES[tool]} points` : '';
  return {
    ...card,
    ...name,
    value: tool === 'free-row' ? `${freeRowsLeft(run)} left` : bonus,
    choose() {
      play.act({ kind: 'by-kind', action: { kind: 'next-safe', tool } });
      navigation.closeAll();
      feedback.announce(`Safe ${safeNumberOf(run) + 1}. ${twistOf(safeNumberOf(run) + 1)}`);
    },
  };
}

export function toolsScreen(context: PageNeeds<'play'>, game: RunGame): Screen {
  const number = safeNumberOf(game) + 1;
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
    items: [...RUN_TOOLS.map((tool) => toolItem(context, game, tool)), backItem(context)],
  }));
}
