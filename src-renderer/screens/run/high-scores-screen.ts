import { awaitsSigning, isRun, type RunGame } from '../../../src-shared/contests/run';
import { runScore } from '../../../src-shared/contests/run-score';
import {
  placeFor,
  TABLE_PLACES,
  type ContestStanding,
} from '../../../src-shared/contests/standing';
import { RUN_MODE } from '../../../src-shared/modes/run';
import { range } from '../../../src-shared/numbers';
import { withCommas } from '../../../src-shared/words';
import type { Block, ScoreLine } from '../../model/view';
import { buttonRow } from '../page/columns';
import { backItem } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { standingScreen } from '../page/standing-screen';
import type { Screen } from '../screen';
import { enterMode, unfinished, type StartNeeds } from '../starting/enter-game';
import { spacedCode } from '../words';

const HEAD = ['Place', 'Name', 'Score', 'Safes', 'Seed'];

function scoresBlock({ highScores }: ContestStanding, ended?: RunGame): Block {
  const lines = range(TABLE_PLACES).map((index): ScoreLine => {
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
  const own = unfinished(context, RUN_MODE)?.game;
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
    const label = waiting ? 'Finish your run' : 'Play a run';
    const play = { label, choose: () => enterMode(context, RUN_MODE) };
    const table = pageScreen(context, () => ({
      name: 'scores',
      title,
      emblem: 'crown',
      blocks: [scoresBlock(standing, ended), text(note, 'accent')],
      items: buttonRow([play, backItem(context)]),
    }));
    context.navigation.open(table);
  });
}
