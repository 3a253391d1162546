import type { RunGame } from '../../../src-shared/games/game';
import {
  HIGH_SCORE_PLACES,
  placeFor,
  type HighScore,
  type RunStanding,
} from '../../../src-shared/games/high-scores';
import { awaitsSigning, isRun, runScore } from '../../../src-shared/games/run-standing';
import { gradeOfSeed } from '../../../src-shared/heist/seed';
import { range } from '../../../src-shared/numbers';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import { plural, withCommas } from '../../../src-shared/words';
import { toolNames } from '../../model/run-words';
import type { Block, ScoreLine } from '../../model/view';
import { buttonRow } from '../page/columns';
import { backItem, choice, link } from '../page/items';
import { pageScreen } from '../page/page-screen';
import { standingScreen } from '../page/waiting-screens';
import type { Screen } from '../screen';
import { enterMode } from '../starting/enter-game';
import type { StartNeeds } from '../starting/offer-game';

/** What a table shows after the place, the name and the score. */
interface Columns {
  readonly heads: readonly string[];
  readonly lineOf: (entry: HighScore) => Omit<ScoreLine, 'isNew'>;
}

const COLUMNS: Columns = {
  heads: ['Grade', 'Floor', 'Kit'],
  lineOf: ({ seed, floor, isCleared, kit }) => ({
    cells: [
      String(gradeOfSeed(seed)),
      isCleared ? 'All' : String(floor),
      toolNames(kit).join(', '),
    ],
    detail: isCleared ? `Grade ${gradeOfSeed(seed)}, won` : `Floor ${floor}`,
    kit,
  }),
};

const OLD_COLUMNS: Columns = {
  heads: ['Safes'],
  lineOf: ({ safes }) => ({ cells: [String(safes)], detail: plural(safes, 'safe') }),
};

function scoresBlock(
  scores: readonly HighScore[],
  { heads, lineOf }: Columns,
  ended?: RunGame,
): Block {
  const lines = range(HIGH_SCORE_PLACES).map((index): ScoreLine => {
    const [place, entry] = [String(index + 1), scores[index]];
    if (!entry) return { cells: [place], isNew: false };
    const { cells, ...drawn } = lineOf(entry);
    const isNew = entry.gameId === ended?.id;
    return { cells: [place, entry.name, withCommas(entry.score), ...cells], ...drawn, isNew };
  });
  return { kind: 'scores', head: ['Place', 'Name', 'Score', ...heads], lines };
}

const oldScoresScreen = (
  context: StartNeeds,
  { oldScores }: RunStanding,
  ended?: RunGame,
): Screen =>
  pageScreen(context, () => ({
    name: 'old-scores',
    title: 'Old scores',
    emblem: 'crown',
    exhibit: { kind: 'podium' },
    blocks: [scoresBlock(oldScores, OLD_COLUMNS, ended)],
    items: [{ ...backItem(context), note: 'From the Run of ten safes.' }],
  }));

/** The score of the player's own run, if that is over and would take a place. */
function unsignedScore(context: StartNeeds, standing: RunStanding): number | null {
  const own = unfinishedIn(context.play.state, 'run')?.game;
  return own && isRun(own) && awaitsSigning(own) && placeFor(standing, own) ? runScore(own) : null;
}

function tableScreen(context: StartNeeds, standing: RunStanding, ended?: RunGame): Screen {
  const waiting = unsignedScore(context, standing);
  const note = waiting ? `Your ${withCommas(waiting)} has yet to be entered.` : '';
  const old = link(context, 'old-scores', () => oldScoresScreen(context, standing));
  return pageScreen(context, () => ({
    name: 'scores',
    title: 'High scores',
    emblem: 'crown',
    exhibit: { kind: 'podium' },
    blocks: [scoresBlock(standing.highScores, COLUMNS, ended)],
    items: [
      ...buttonRow([
        { ...choice(waiting ? 'finish-run' : 'play-run', () => enterMode(context, 'run')), note },
        ...(standing.oldScores.length > 0 ? [old] : []),
      ]),
      backItem(context),
    ],
  }));
}

/** `ended` is a run whose place is to be lit. */
export const highScoresScreen = (context: StartNeeds, ended?: RunGame): Screen =>
  standingScreen(
    context,
    () => 'High scores',
    (standing) =>
      context.navigation.open(
        (ended?.ownRoute ? oldScoresScreen : tableScreen)(context, standing, ended),
      ),
  );
