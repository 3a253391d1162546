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
import { withCommas } from '../../../src-shared/words';
import { say } from '../../model/say';
import { graderOf } from '../game-view/grader';
import { backItem, choice, copyItems } from '../page/items';
import { pageScreen, type PageScreen } from '../page/page-screen';
import { boardItem, canReview, gradableBoards, lostBoardsBlocks } from '../review/review-screens';
import type { Item } from '../screen';
import { spacedCode } from '../words';
import { playSeed, type RunNeeds } from './start-run';

const HEADS = ['Safe', 'Took', 'Par', 'Skill', 'Points'];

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
      payout ? withCommas(totalOf(payout)) : '-',
    ];
    const skill = (estimateSign?: string): string =>
      grader.skillText(gradableBoards([safe]), estimateSign);
    return {
      ...boardItem(context, safe, {
        id: `safe-${index + 1}`,
        label: () => `Safe ${index + 1}, ${name}`,
        others: 'all-safes',
      }),
      value: `${say.common.guesses({ count: spentOn(safe) })}, par ${par}, skill ${skill('about ')}, points ${points}`,
      safe: safe.safe.id,
      cells: [name, String(spentOn(safe)), par, skill(), points],
    };
  }

  const screen = pageScreen(context, () => ({
    name: 'takings',
    // A comma's tail would run into the line under the title.
    title: `${wasGivenUp(run) ? 'Given up at' : `${run.initials ?? 'You'} scored`} ${runScore(run)}`,
    emblem: 'open-safe',
    blocks: lostBoardsBlocks(safes),
    heads: HEADS,
    items: [
      ...safes.map(safeItem),
      ...(run.ownRoute ? [] : [copyItem({ id: 'copy-seed', label: `Copy seed ${seed}` }, seed)]),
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
