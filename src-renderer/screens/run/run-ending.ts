// The end of a run: by way of the vault and the initials to its last page.
import type { RunGame } from '../../../src-shared/games/game';
import { gradeOpenAfter, placeFor, type RunStanding } from '../../../src-shared/games/high-scores';
import { isCleared, poolLeft, runScore } from '../../../src-shared/games/run-standing';
import { say } from '../../model/say';
import { initialsScreen } from '../initials/initials-screen';
import { link } from '../page/items';
import { text } from '../page/page';
import { posterScreen } from '../page/page-screen';
import { standingScreen } from '../page/waiting-screens';
import type { Screen } from '../screen';
import { scoreFigure } from './heist-views';
import { routeScreen } from './route-screen';
import type { RunNeeds } from './start-run';

/** `standing` is from before this run. */
function closeRun(context: RunNeeds, run: RunGame, standing: RunStanding, initials?: string): void {
  const earned = gradeOpenAfter(standing.openGrade, run);
  const news = {
    place: placeFor(standing, run),
    openedGrade: earned > standing.openGrade ? earned : undefined,
  };
  context.play.act({ kind: 'by-kind', action: { kind: 'close-run', initials } });
  context.navigation.closeAll();
  context.navigation.open(routeScreen(context, { ...run, isClosed: true, initials }, news));
}

/** It asks for initials only if the score takes a place. */
function signingScreen(context: RunNeeds, run: RunGame): Screen {
  return standingScreen(
    context,
    () => say.run.scores.title,
    (standing) => {
      const place = placeFor(standing, run);
      if (place === null) {
        closeRun(context, run, standing);
        return;
      }
      const signing = initialsScreen(context, {
        head: () => ({
          title: say.run.ending.highScore,
          blocks: [
            {
              kind: 'figures',
              figures: [[say.run.figures.place, String(place)], scoreFigure(run)],
            },
          ],
        }),
        initials: () => standing.lastInitials ?? 'AAA',
        onDone: (initials) => closeRun(context, run, standing, initials),
      });
      context.navigation.open(signing);
    },
  );
}

function vaultScreen(context: RunNeeds, run: RunGame): Screen {
  const haul = { score: runScore(run), spare: poolLeft(run) };
  return posterScreen(context, 'vault', () => ({
    name: 'vault',
    title: say.run.ending.allCracked,
    blocks: [text(run.practice ? say.run.ending.practiceHaul(haul) : say.run.ending.haul(haul))],
    items: [link(context, 'continue', () => signingScreen(context, run))],
  }));
}

export const endingScreen = (context: RunNeeds, run: RunGame): Screen =>
  (isCleared(run) ? vaultScreen : signingScreen)(context, run);
