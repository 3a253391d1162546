// A run that is over, safe by safe. Each safe opens in the review.
import { guessCount } from '../../../src-shared/engine/board';
import type { EarlierBoard, RunGame } from '../../../src-shared/games/game';
import {
  drawnBySafe,
  payoutsOf,
  runScore,
  toolFor,
  totalOf,
  wasGivenUp,
} from '../../../src-shared/games/run';
import { safeAt } from '../../../src-shared/games/safes';
import { plural, withCommas } from '../../../src-shared/words';
import { graderOf } from '../game-view/grader';
import { backItem, choice, copyItems } from '../page/items';
import { pageScreen, type PageScreen } from '../page/page-screen';
import { boardItem, canReview, gradableBoards, lostBoardsBlocks } from '../review/review-screens';
import type { Item } from '../screen';
import { spacedCode } from '../words';
import { playSeed, TOOL_NAMES, type RunNeeds } from './run-words';

const HEADS = ['Safe', 'Tool', 'Rows', 'Skill', 'Points'];

const safesOf = (run: RunGame): EarlierBoard[] => [
  ...run.earlier,
  { cost: guessCount(run.board), board: run.board },
];

/** The index of the one that took most from the pool. Of equals it is the latest, and -1 if none can be reviewed. */
function costliestSafe(run: RunGame): number {
  const drawn = drawnBySafe(run);
  const costs = safesOf(run).map(({ board }, index) =>
    board && canReview(board) ? (drawn[index] ?? 0) : -1,
  );
  const most = Math.max(...costs);
  return most < 0 ? -1 : costs.lastIndexOf(most);
}

export function safesScreen(context: RunNeeds, run: RunGame): PageScreen {
  const seed = spacedCode(run.seed);
  const safes = safesOf(run);
  const copyItem = copyItems(context);
  const grader = graderOf(context, () => gradableBoards(safes));

  function safeItem(safe: EarlierBoard, index: number): Item {
    const { name } = safeAt(index + 1);
    const tool = toolFor(run.tools, index + 1);
    const payout = payoutsOf(run)[index];
    const [toolName, points] = [
      tool ? TOOL_NAMES[tool] : '-',
      payout ? withCommas(totalOf(payout)) : '-',
    ];
    const skill = (estimateSign?: string): string =>
      grader.skillText(gradableBoards([safe]), estimateSign);
    return {
      ...boardItem(context, safe, {
        id: `safe-${index + 1}`,
        label: `Safe ${index + 1}, ${name}`,
        others: 'all-safes',
      }),
      value: `${plural(safe.cost, 'guess', 'guesses')}, tool ${toolName}, skill ${skill('about ')}, points ${points}`,
      cells: [name, toolName, String(safe.cost), skill(), points],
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
      copyItem({ id: 'copy-seed', label: `Copy seed ${seed}` }, seed),
      ...(run.isClosed ? [choice('practise-it', () => playSeed(context, seed))] : []),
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
  if (safesOf(run).every(({ board }) => board) && costliestSafe(run) >= 0)
    list.handle({ kind: 'fire' });
}
