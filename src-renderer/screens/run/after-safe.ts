// The way on from a safe: to the next, or by way of the vault and the initials to the high scores.
import { hasNextSafe, isCleared, poolLeft, type RunGame } from '../../../src-shared/contests/run';
import { placeFor } from '../../../src-shared/contests/standing';
import type { Needs } from '../context';
import { scoreFigure } from '../game-view/run-view';
import { initialsScreen } from '../initials/initials-screen';
import { link } from '../page/items';
import { text, type ChoosableItem } from '../page/page';
import { posterScreen } from '../page/poster-screen';
import { standingScreen } from '../page/standing-screen';
import type { Screen } from '../screen';
import type { StartNeeds } from '../starting/enter-game';
import { plural } from '../words';
import { highScoresScreen } from './high-scores-screen';
import { safesBlock } from './run-blocks';
import { takingsScreen } from './takings-screen';
import { toolsScreen } from './tools-screen';

type RunNeeds = StartNeeds & Needs<'now'>;

function closeRun(context: RunNeeds, game: RunGame, initials?: string): void {
  context.play.act({ kind: 'close-run', initials });
  context.navigation.closeAll();
  context.navigation.open(highScoresScreen(context, game));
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
    items: [link(context, 'Continue', () => signingScreen(context, game))],
  }));
}

function goOnWithRun(context: RunNeeds, game: RunGame): void {
  const endScreen = isCleared(game) ? vaultScreen : signingScreen;
  context.navigation.open((hasNextSafe(game) ? toolsScreen : endScreen)(context, game));
}

/** What a safe's result offers. */
export function runChoices(context: RunNeeds, game: RunGame): ChoosableItem[] {
  if (game.run.isClosed)
    return [
      link(context, 'Safe by safe', () => takingsScreen(context, game)),
      link(context, 'High scores', () => highScoresScreen(context, game)),
    ];
  const label = hasNextSafe(game) ? 'Next safe' : 'Final score';
  return [{ label, choose: () => goOnWithRun(context, game) }];
}
