import { rowsOf, statusOf, type Game } from '../../../src-shared/engine/game';
import { evidenceOf } from '../../../src-shared/solver/position';
import { canBeRated } from '../game-view/rating';
import { link } from '../page/items';
import type { ChoosableItem } from '../page/page';
import { thinkingScreen } from '../page/thinking-screen';
import type { Screen } from '../screen';
import { proofScreen } from './proof-screen';
import { puzzlePreface } from './review-words';
import { rowsScreen, type ReviewNeeds } from './rows-screen';

function solutionScreen(context: ReviewNeeds, game: Game, clueCount: number): Screen {
  const clues = { rules: game.rules, rows: rowsOf(game).slice(0, clueCount) };
  return thinkingScreen(context, 'Review', 'solution', clues, (steps) => {
    const proof = { name: 'review', steps, grades: [], preface: puzzlePreface(game, steps) };
    context.navigation.open(proofScreen(context, game, proof));
  });
}

function reviewScreen(context: ReviewNeeds, game: Game): Screen {
  if (game.puzzle) return solutionScreen(context, game, game.puzzle.clues.length);
  return thinkingScreen(context, 'Review', 'lessons', evidenceOf(game), (lessons) => {
    const first = lessons.rows[lessons.first];
    if (first) context.navigation.open(rowsScreen(context, game, lessons, first));
  });
}

/** A puzzle has its solution to show, even if it was given up. */
const canReview = (game: Game): boolean =>
  canBeRated(game) || (game.puzzle !== undefined && statusOf(game) !== 'playing');

/** The item that opens a game's review, or none if the game has nothing to review. */
export function reviewItems(context: ReviewNeeds, game: Game, label = 'Review'): ChoosableItem[] {
  return canReview(game) ? [link(context, label, () => reviewScreen(context, game))] : [];
}
