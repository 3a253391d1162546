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
import { shownName } from '../../model/player-names';
import { toolNames } from '../../model/run-words';
import { say } from '../../model/say';
import type { Block, ScoreLine } from '../../model/view';
import { buttonRow } from '../page/columns';
import { backItem, choice, link } from '../page/items';
import { pageScreen } from '../page/page-screen';
import { standingScreen } from '../page/waiting-screens';
import type { Item, Screen } from '../screen';
import { enterMode } from '../starting/enter-game';
import type { StartNeeds } from '../starting/offer-game';

/** What a table shows after the place, the name and the score. */
interface Columns {
  readonly heads: () => string[];
  readonly lineOf: (entry: HighScore) => Omit<ScoreLine, 'isNew'>;
}

const COLUMNS: Columns = {
  heads: () => [say.run.figures.grade, say.run.scores.floor, say.run.kit.title],
  lineOf: ({ seed, floor, isCleared, kit }) => ({
    cells: [
      String(gradeOfSeed(seed)),
      isCleared ? say.run.scores.allFloors : String(floor),
      toolNames(kit).join(', '),
    ],
    detail: isCleared
      ? say.run.scores.won({ grade: gradeOfSeed(seed) })
      : say.run.scores.reached({ floor }),
    kit,
  }),
};

const OLD_COLUMNS: Columns = {
  heads: () => [say.run.scores.safes],
  lineOf: ({ safes }) => ({
    cells: [String(safes)],
    detail: say.run.scores.safesCracked({ count: safes }),
  }),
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
    const name = entry.gameId === null ? shownName(entry.name) : entry.name;
    return { cells: [place, name, say.format.number(entry.score), ...cells], ...drawn, isNew };
  });
  const head = [say.run.figures.place, say.run.scores.name, say.run.figures.score, ...heads()];
  return { kind: 'scores', head, lines };
}

const oldScoresScreen = (
  context: StartNeeds,
  { oldScores }: RunStanding,
  ended?: RunGame,
): Screen =>
  pageScreen(context, () => ({
    name: 'old-scores',
    title: say.run.scores.oldTitle,
    emblem: 'crown',
    exhibit: { kind: 'podium' },
    blocks: [scoresBlock(oldScores, OLD_COLUMNS, ended)],
    items: [{ ...backItem(context), note: say.choices['old-scores'].note }],
  }));

/** The score of the player's own run, if that is over and would take a place. */
function unsignedScore(context: StartNeeds, standing: RunStanding): number | null {
  const own = unfinishedIn(context.play.state, 'run')?.game;
  return own && isRun(own) && awaitsSigning(own) && placeFor(standing, own) ? runScore(own) : null;
}

function tableScreen(context: StartNeeds, standing: RunStanding, ended?: RunGame): Screen {
  const waiting = unsignedScore(context, standing);
  const old = (): Item => link(context, 'old-scores', () => oldScoresScreen(context, standing));
  return pageScreen(context, () => ({
    name: 'scores',
    title: say.run.scores.title,
    emblem: 'crown',
    exhibit: { kind: 'podium' },
    blocks: [scoresBlock(standing.highScores, COLUMNS, ended)],
    items: [
      ...buttonRow([
        {
          ...choice(waiting ? 'finish-run' : 'play-run', () => enterMode(context, 'run')),
          note: waiting ? say.run.scores.toEnter({ score: waiting }) : '',
        },
        ...(standing.oldScores.length > 0 ? [old()] : []),
      ]),
      backItem(context),
    ],
  }));
}

/** `ended` is a run whose place is to be lit. */
export const highScoresScreen = (context: StartNeeds, ended?: RunGame): Screen =>
  standingScreen(
    context,
    () => say.run.scores.title,
    (standing) =>
      context.navigation.open(
        (ended?.ownRoute ? oldScoresScreen : tableScreen)(context, standing, ended),
      ),
  );
