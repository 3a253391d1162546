// A run that is over, safe by safe. Each safe opens in the review.
import type { RunGame } from '../../../src-shared/games/game';
import {
  payoutsOf,
  runScore,
  spentOn,
  totalOf,
  visitsOf,
  wasGivenUp,
  type Visit,
} from '../../../src-shared/games/run-standing';
import { say } from '../../model/say';
import { graderOf } from '../game-view/grader';
import { backItem, choice, copyItems } from '../page/items';
import { pageScreen, type PageScreen } from '../page/page-screen';
import { boardItem, canReview, gradableBoards, lostBoardsBlocks } from '../review/review-screens';
import type { Item } from '../screen';
import { spacedCode } from '../words';
import { playSeed, type RunNeeds } from './start-run';

function titleOf(run: RunGame): string {
  const [name, score] = [run.initials, runScore(run)];
  if (wasGivenUp(run)) return say.run.takings.givenUp({ score });
  return name ? say.run.takings.scoredBy({ name, score }) : say.run.takings.scored({ score });
}

/** The index of the one that went furthest past its par. Of equals it is the latest, and -1 if none can be reviewed. */
function costliestSafe(run: RunGame): number {
  const overPars = visitsOf(run).map((visit) =>
    visit.board && canReview(visit.board) ? spentOn(visit) - (visit.safe.par ?? 0) : -Infinity,
  );
  const most = Math.max(...overPars);
  return most === -Infinity ? -1 : overPars.lastIndexOf(most);
}

export function safesScreen(context: RunNeeds, run: RunGame): PageScreen {
  const seed = spacedCode(run.seed);
  const [safes, payouts] = [visitsOf(run), payoutsOf(run)];
  const copyItem = copyItems(context);
  const grader = graderOf(context, () => gradableBoards(safes));

  function safeItem(safe: Visit, index: number): Item {
    const name = say.run.safes[safe.safe.id];
    const payout = payouts[index];
    const [par, points] = [
      String(safe.safe.par ?? '-'),
      payout ? say.format.number(totalOf(payout)) : '-',
    ];
    const boards = gradableBoards([safe]);
    return {
      ...boardItem(context, safe, {
        id: `safe-${index + 1}`,
        label: () => say.run.takings.safe({ place: index + 1, name: say.run.safes[safe.safe.id] }),
        others: 'all-safes',
      }),
      value: say.run.takings.line({
        took: spentOn(safe),
        par,
        skill: grader.skillInWords(boards),
        score: points,
      }),
      safe: safe.safe.id,
      cells: [name, String(spentOn(safe)), par, grader.skillText(boards), points],
    };
  }

  const screen = pageScreen(context, () => ({
    name: 'takings',
    title: titleOf(run),
    emblem: 'open-safe',
    blocks: lostBoardsBlocks(safes),
    heads: [
      say.run.takings.heads.safe,
      say.run.takings.heads.took,
      say.run.takings.heads.par,
      say.run.takings.heads.skill,
      say.run.takings.heads.points,
    ],
    items: [
      ...safes.map(safeItem),
      ...(run.ownRoute
        ? []
        : [copyItem({ id: 'copy-seed', label: say.run.takings.copySeed({ seed }) }, seed)]),
      ...(run.isClosed && !run.ownRoute
        ? [choice('practise-it', () => playSeed(context, seed))]
        : []),
      backItem(context),
    ],
  }));
  screen.select(Math.max(0, costliestSafe(run)));
  return { ...screen, questions: grader.questions };
}

/** It starts at the safe that cost most, with the list of them all beneath. Where boards are missing, the list says so first. */
export function reviewRun(context: RunNeeds, run: RunGame): void {
  const list = safesScreen(context, run);
  context.navigation.open(list);
  if (visitsOf(run).every(({ board }) => board) && costliestSafe(run) >= 0)
    list.handle({ kind: 'fire' });
}
