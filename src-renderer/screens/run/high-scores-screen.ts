import {
  HIGH_SCORE_PLACES,
  placeFor,
  type ContestStanding,
} from '../../../src-shared/games/contest-standing';
import type { RunGame } from '../../../src-shared/games/game';
import { awaitsSigning, isRun, runScore } from '../../../src-shared/games/run';
import { range } from '../../../src-shared/numbers';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import { withCommas } from '../../../src-shared/words';
import type { Block, ScoreLine } from '../../model/view';
import { buttonRow } from '../page/columns';
import { backItem, choice } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { standingScreen } from '../page/waiting-screens';
import { reviewItems } from '../review/review-screens';
import type { Screen } from '../screen';
import { enterMode } from '../starting/enter-game';
import type { StartNeeds } from '../starting/offer-game';
import { spacedCode } from '../words';

const HEAD = ['Place', 'Name', 'Score', 'Safes', 'Seed'];

function scoresBlock({ highScores }: ContestStanding, ended?: RunGame): Block {
  const lines = range(HIGH_SCORE_PLACES).map((index): ScoreLine => {
    const entry = highScores[index];
    const cells = entry
      ? [entry.initials, withCommas(entry.score), String(entry.safes), spacedCode(entry.seed)]
      : [];
    return {
      cells: [String(index + 1), ...cells],
      isNew: entry !== undefined && entry.gameId === ended?.id,
    };
  });
  return { kind: 'scores', head: HEAD, lines };
}

function verdictOn({ highScores }: ContestStanding, ended?: RunGame): string {
  if (!ended) return highScores.length === 0 ? 'No run has set a score yet.' : '';
  const score = withCommas(runScore(ended));
  const place = highScores.findIndex(({ gameId }) => gameId === ended.id) + 1;
  if (place > 0) return `You take place ${place}, with ${score}.`;
  return ended.practice
    ? `You scored ${score}, but a replay is practice.`
    : `You scored ${score}, which takes no place.`;
}

/** The score of the player's own run, if that is over and would take a place. */
function unsignedScore(context: StartNeeds, standing: ContestStanding): number | null {
  const own = unfinishedIn(context.play.state, 'run')?.game;
  return own && isRun(own) && awaitsSigning(own) && placeFor(standing, own) ? runScore(own) : null;
}

/** `ended` is a run that has just been closed. */
export function highScoresScreen(context: StartNeeds, ended?: RunGame): Screen {
  const title = 'High scores';
  return standingScreen(context, title, (standing) => {
    const waiting = ended ? null : unsignedScore(context, standing);
    const note = waiting
      ? `Your ${withCommas(waiting)} has yet to be entered.`
      : verdictOn(standing, ended);
    const play = choice(waiting ? 'finish-run' : 'play-run', () => enterMode(context, 'run'));
    const table = pageScreen(context, () => ({
      name: 'scores',
      title,
      emblem: 'crown',
      blocks: [scoresBlock(standing, ended), text(note, 'accent')],
      items: buttonRow([play, ...(ended ? reviewItems(context, ended) : []), backItem(context)]),
    }));
    context.navigation.open(table);
  });
}
