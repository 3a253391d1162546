import { levelById, tapeAfter } from '../../../src-shared/course/levels';
import { levelAfter, milestoneOf, MOST_STARS } from '../../../src-shared/course/standing';
import { rowsOf, statusOf, type Board } from '../../../src-shared/engine/board';
import type { LevelGame } from '../../../src-shared/games/game';
import { starsAtStake, starsOf } from '../../../src-shared/games/level';
import { isStriking } from '../../../src-shared/play/purpose';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import { STAR } from '../../../src-shared/signs';
import type { BoardView, Triumph } from '../../model/board-view';
import { say } from '../../model/say';
import { starsText } from '../../model/text';
import { named } from '../choices';
import type { Context } from '../context';
import { courseScreen } from '../course/course-screen';
import { levelWords, mediumOf } from '../course/course-words';
import { levelGoal, listedCodes } from '../course/level-goal';
import { openLevel } from '../course/open-level';
import { prizeScreen } from '../course/tape-screen';
import { timeFacts } from '../game-view/result-view';
import { choice, link } from '../page/items';
import type { NextGame, Presenter } from '../presenter';
import { reviewScreen } from '../review/review-screens';
import type { ChoosableItem } from '../screen';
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
  const title = say.course.level.title({ level: level.id });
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
    const { name, tip } = levelWords(level);
    return {
      heading: name,
      data: { level: level.id },
      goal: levelGoal(saved, game),
      task: { tip: board.moves.length === 0 ? tip : '', reward: stars, codes: listedCodes(game) },
      counter: [level.id, stars],
      progress: isWon ? say.course.level.isPassed({ level: level.id }) : title,
      // A level cannot be lost.
      isLastTry: false,
      showsRules: task === 'learn',
      aside: '',
    };
  }

  function milestoneWords(): string[] {
    const next = tapeAfter(tape);
    const { id } = mediumOf(context);
    if (milestone() === 'finished') return [say.course.media[id].finished(tape)];
    return milestone() === 'opened' && next ? [say.course.media[id].opened(next)] : [];
  }

  /** It goes by way of the tape's prize if that has just been earned. */
  function nextLevel(): NextGame {
    const next = levelAfter(course.standing ?? {}, level);
    const onward = (): ChoosableItem =>
      next
        ? choice({ id: 'next-level', label: say.course.prize.nextLevel }, () =>
            openLevel(context, next),
          )
        : link(context, 'course', courseScreen);
    const note = say.course.level.goesOn;
    return milestone() === 'finished'
      ? {
          ...named('prize'),
          note,
          choose: () => navigation.open(prizeScreen(context, tape, onward)),
        }
      : { ...onward(), ...named('next-level'), note };
  }

  return {
    ...plain,
    title,

    outcome: () => (isWon ? starsText(starsOf(game)) : plain.outcome()),
    stake: () => say.course.level.stake({ level: level.id }),
    board: boardParts,
    rules: () => (isStriking(board) ? plain.rules() : say.course.level.rules(board.rules)),
    spokenStanding: () =>
      isWon
        ? [say.course.level.passedWith({ stars: starsText(starsOf(game)) })]
        : plain.spokenStanding(),
    withheld: task === 'learn' ? ['course', 'notes'] : ['course'],
    hintCost: () => (assisted ? '' : STAR),
    helpCost: say.course.level.helpCost,
    onShown: () => void course.load(),
    triumph,
    headline: () => (isWon && triumph() === 1 ? say.course.level.passed : plain.headline()),
    result: (saved) => ({
      facts: [
        [say.course.level.wrongAnswers, say.format.number(game.wrongAnswers)],
        [say.course.level.hints, assisted ? say.course.level.hintsTaken : say.course.level.noHints],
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
