// The way on from a safe: to the next, or by way of the vault and the initials to the high scores.
import type { Emblem } from '../../../src-shared/emblems';
import { placeFor } from '../../../src-shared/games/contest-standing';
import { RUN_TOOLS, type RunGame, type RunTool } from '../../../src-shared/games/game';
import {
  freeRowsLeft,
  hasNextSafe,
  isCleared,
  isOnOffer,
  poolLeft,
  safeNumberOf,
  TOOL_BONUSES,
} from '../../../src-shared/games/run';
import { safeAt, SAFES } from '../../../src-shared/games/safes';
import { plural } from '../../../src-shared/words';
import { initialsScreen } from '../initials/initials-screen';
import { backItem, link, unavailableItem } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen, posterScreen } from '../page/page-screen';
import { standingScreen } from '../page/waiting-screens';
import type { Item, Screen } from '../screen';
import { sizeWords } from '../words';
import { highScoresScreen } from './high-scores-screen';
import { safesBlock, scoreFigure, TOOL_NAMES, twistOf, type RunNeeds } from './run-words';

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

function toolsScreen(context: PageNeeds<'play'>, game: RunGame): Screen {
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

function closeRun(context: RunNeeds, game: RunGame, initials?: string): void {
  context.play.act({ kind: 'by-kind', action: { kind: 'close-run', initials } });
  context.navigation.closeAll();
  context.navigation.open(highScoresScreen(context, { ...game, isClosed: true, initials }));
}

/** It asks for initials only if the score takes a place. */
function signingScreen(context: RunNeeds, game: RunGame): Screen {
  return standingScreen(context, 'High scores', (standing) => {
    const place = placeFor(standing, game);
    if (place === null) {
      closeRun(context, game);
      return;
    }
    const signing = initialsScreen(context, {
      title: 'A high score!',
      blocks: [
        safesBlock(game),
        { kind: 'figures', figures: [['Place', String(place)], scoreFigure(game)] },
      ],
      initials: standing.lastInitials ?? 'AAA',
      onDone: (initials) => closeRun(context, game, initials),
    });
    context.navigation.open(signing);
  });
}

function vaultScreen(context: RunNeeds, game: RunGame): Screen {
  const spare = plural(poolLeft(game), 'guess', 'guesses');
  return posterScreen(context, 'vault', () => ({
    name: 'vault',
    title: 'All ten are cracked!',
    blocks: [text(`${scoreFigure(game).join(' ')}, with ${spare} to spare.`)],
    items: [link(context, 'continue', () => signingScreen(context, game))],
  }));
}

export function goOnWithRun(context: RunNeeds, game: RunGame): void {
  const endScreen = isCleared(game) ? vaultScreen : signingScreen;
  context.navigation.open((hasNextSafe(game) ? toolsScreen : endScreen)(context, game));
}
