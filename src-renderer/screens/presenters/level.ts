import { levelById, tapeAfter } from '../../../src-shared/course/levels';
import { levelAfter, milestoneOf, MOST_STARS } from '../../../src-shared/course/standing';
import { rowsOf, statusOf, type Board } from '../../../src-shared/engine/board';
import type { LevelGame } from '../../../src-shared/games/game';
import { starsAtStake, starsOf } from '../../../src-shared/games/level';
import { isStriking } from '../../../src-shared/play/purpose';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { STAR, withSigns } from '../../../src-shared/signs';
import { withCommas } from '../../../src-shared/words';
import type { BoardView, Triumph } from '../../model/board-view';
import { starsText } from '../../model/text';
import { named } from '../choices';
import type { Context } from '../context';
import { courseScreen } from '../course/course-screen';
import { tapeName } from '../course/course-words';
import { levelGoal, listedCodes } from '../course/level-goal';
import { openLevel } from '../course/open-level';
import { prizeScreen } from '../course/tape-screen';
import { codeWords } from '../game-view/plain-board-view';
import { timeFacts } from '../game-view/result-view';
import { choice, link } from '../page/items';
import type { NextGame, Presenter } from '../presenter';
import { reviewScreen } from '../review/review-screens';
import { anotherGame } from '../starting/next-game';
import { plainPresenter } from './plain';

/** The first level dictates its guesses, so they are reviewed as given rows, and not graded. */
const asTaught = (board: Board): Board => ({
  ...board,
  given: rowsOf(board).slice(0, -1),
  tries: 1,
  moves: board.moves.slice(-1),
});

export function levelPresenter(context: Context, game: LevelGame): Presenter {
  const plain = plainPresenter(context, game);
  const { course, navigation } = context;
  const { board, assisted, task } = game;
  const level = levelById(game.level);
  const { tape } = level;
  const title = `Level ${level.id}`;
  const isWon = statusOf(board) === 'won';
  const milestone = (): ReturnType<typeof milestoneOf> =>
    milestoneOf(course.standing ?? {}, game.id);
  /** One level is a small feat, and on the first tape the smallest. */
  function triumph(): Triumph {
    if (milestone() === 'finished') return 4;
    return tape.number > 1 && starsAtStake(game) === MOST_STARS ? 2 : 1;
  }

  function boardParts(saved: SavedGame): Partial<BoardView> {
    const stars = starsText(starsAtStake(game));
    const tip = board.moves.length === 0 ? withSigns(level.tip ?? '') : '';
    return {
      heading: level.name,
      data: { level: level.id },
      goal: levelGoal(saved, game),
      task: { tip, reward: stars, codes: listedCodes(game) },
      counter: [level.id, stars],
      progress: isWon ? `${title} is passed.` : title,
      // A level cannot be lost.
      isLastTry: false,
      showsRules: task === 'learn',
      aside: '',
    };
  }

  function milestoneWords(): string[] {
    const next = tapeAfter(tape);
    if (milestone() === 'finished') return [`${tapeName(context, tape)} is finished!`];
    return milestone() === 'opened' && next ? [`${tapeName(context, next)} is open!`] : [];
  }

  /** It goes by way of the tape's prize if that has just been earned. */
  function nextLevel(): NextGame {
    const next = levelAfter(course.standing ?? {}, level);
    const onward = next
      ? choice('next-level', () => openLevel(context, next))
      : link(context, 'course', courseScreen);
    const note = 'The course goes on.';
    return milestone() === 'finished'
      ? {
          ...named('prize'),
          note,
          choose: () => navigation.open(prizeScreen(context, tape, onward)),
        }
      : { ...onward, ...named('next-level'), note };
  }

  return {
    ...plain,
    title,

    outcome: () => (isWon ? starsText(starsOf(game)) : plain.outcome()),
    stake: () => `${title} is under way. Starting another drops it. Your stars are safe.`,
    board: boardParts,
    rules: () =>
      isStriking(board)
        ? plain.rules()
        : `Find the hidden ${codeWords(board)}. Each guess earns marks:`,
    spokenStanding: () =>
      isWon ? [`Passed, with ${starsText(starsOf(game))}.`] : plain.spokenStanding(),
    withheld: task === 'learn' ? ['course', 'notes'] : ['course'],
    hintCost: () => (assisted ? '' : STAR),
    helpCost: 'Hints cost one star, however many you take.',
    onShown: () => void course.load(),
    triumph,
    headline: () => (isWon && triumph() === 1 ? 'Passed!' : plain.headline()),
    result: (saved) => ({
      facts: [
        ['Wrong answers', withCommas(game.wrongAnswers)],
        ['Hints', assisted ? 'taken' : 'none'],
        ...timeFacts(saved),
      ],
      records: milestoneWords(),
      stars: starsText(starsOf(game)),
    }),
    ...(task === 'learn' &&
      isWon && { openReview: () => navigation.open(reviewScreen(context, asTaught(board))) }),
    nextGame: () => (isWon ? nextLevel() : null),
    endChoices: (next) => (isWon ? [next, anotherGame(context)] : [next]),
  };
}
