// The way on from a safe: to the next, or by way of the vault and the initials to the high scores.
import { placeFor } from '../../../src-shared/games/contest-standing';
import type { RunGame } from '../../../src-shared/games/game';
import { hasNextSafe, isCleared, poolLeft } from '../../../src-shared/games/run';
import { plural } from '../../../src-shared/words';
import { initialsScreen } from '../initials/initials-screen';
import { link } from '../page/items';
import { text } from '../page/page';
import { posterScreen } from '../page/page-screen';
import { standingScreen } from '../page/waiting-screens';
import type { Screen } from '../screen';
import { highScoresScreen } from './high-scores-screen';
import { safesBlock, scoreFigure, type RunNeeds } from './run-words';
import { toolsScreen } from './tools-screen';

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
