// The review of one board, whatever game it was part of.
import {
  evidenceOf,
  guessCount,
  isPlaying,
  rowsOf,
  type Board,
} from '../../../src-shared/engine/board';
import { fittingCodes } from '../../../src-shared/engine/fitting';
import type { EarlierBoard, Game } from '../../../src-shared/games/game';
import { hasSkill } from '../../../src-shared/games/kinds';
import { noFacts } from '../../../src-shared/reasoning/facts';
import { say } from '../../model/say';
import type { Block } from '../../model/view';
import type { ChoiceName } from '../choices';
import type { Needs } from '../context';
import { choice, link, unavailableItem } from '../page/items';
import { text } from '../page/page';
import { thinkingScreen } from '../page/waiting-screens';
import type { ChoosableItem, Item, Screen } from '../screen';
import type { StartNeeds } from '../starting/offer-game';
import { proofScreen } from './proof-screen';
import type { ReviewedPart } from './review-board';
import { solutionPreface } from './review-words';
import { rowsScreen } from './rows-screen';

/** Given rows have their solution to show, even if no guess was made. */
export const canReview = (board: Board): boolean =>
  !isPlaying(board) && guessCount(board) + board.given.length > 0;

/** Whether all that there was to do was to work out what the given rows prove. */
const isAllDeduction = (board: Board): boolean =>
  rowsOf(board).length === board.given.length ||
  (guessCount(board) === 1 && fittingCodes({ rules: board.rules, rows: board.given }).length === 1);

export function reviewScreen(context: StartNeeds, board: Board, part?: ReviewedPart): Screen {
  const { navigation } = context;
  if (isAllDeduction(board))
    return thinkingScreen(
      context,
      () => say.choices.review.label,
      'solution',
      { rules: board.rules, rows: board.given },
      (steps) => {
        const proof = {
          name: 'review' as const,
          steps,
          start: noFacts(board.rules),
          preface: () => solutionPreface(board, steps),
          part,
        };
        navigation.open(proofScreen(context, board, proof));
      },
    );
  return thinkingScreen(
    context,
    () => say.choices.review.label,
    'lessons',
    evidenceOf(board),
    (lessons) => {
      const first = lessons.rows[lessons.first];
      if (first) navigation.open(rowsScreen(context, board, lessons, first, part));
    },
  );
}

/** The item that opens a game's review, or none if the game has nothing to review. */
export function reviewItems(
  { present }: Needs<'present'>,
  game: Game,
  name: ChoiceName = 'review',
): ChoosableItem[] {
  const { openReview } = present(game);
  return openReview ? [choice(name, openReview)] : [];
}

/** Those of a game's boards that have a skill to show. */
export const gradableBoards = (boards: readonly EarlierBoard[]): Board[] =>
  boards.flatMap(({ board }) => (board && hasSkill(board) ? board : []));

/** What a game's review says if the game was stored without some of its boards. */
export function lostBoardsBlocks(boards: readonly EarlierBoard[]): Block[] {
  const lost = boards.filter(({ board }) => !board).length;
  if (lost === 0) return [];
  const words =
    lost === boards.length - 1
      ? say.review.boards.onlyLastKept
      : say.review.boards.firstLost({ count: lost });
  return [text(words, 'accent')];
}

/** The way into the review of one of a game's several boards. */
export function boardItem(context: StartNeeds, { board }: EarlierBoard, part: ReviewedPart): Item {
  const label = say.review.boards.open({ name: part.label() });
  const name = { id: part.id, label, note: `${label}.` };
  if (board && canReview(board))
    return link(context, name, () => reviewScreen(context, board, part));
  const why = board ? say.review.boards.noGuess : say.review.boards.notKept;
  return { ...unavailableItem(context, name, why), tone: 'quiet' };
}
