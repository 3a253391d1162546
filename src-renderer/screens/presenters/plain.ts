// A plain game on one board. The other kinds start from this.
import {
  guessCount,
  isGivenUp,
  revealedCode,
  statusOf,
  type Board,
} from '../../../src-shared/engine/board';
import { codeCount } from '../../../src-shared/engine/code';
import { playsAsClassic, showsNear, showsOrder } from '../../../src-shared/engine/locks';
import { variantOf } from '../../../src-shared/engine/offers';
import type { Rules } from '../../../src-shared/engine/rules';
import type { Game, SaveSlot, SingleGame } from '../../../src-shared/games/game';
import { isRetry } from '../../../src-shared/games/practice';
import { isHiding } from '../../../src-shared/play/purpose';
import { countsIfGivenUp } from '../../../src-shared/play/stakes';
import { codeText } from '../../../src-shared/signs';
import type { Triumph } from '../../model/board-view';
import { say } from '../../model/say';
import type { Context } from '../context';
import { lookItem } from '../duel/check-code-screen';
import { rulesWords } from '../game-view/plain-board-view';
import { plainResult } from '../game-view/result-view';
import type { Presenter } from '../presenter';
import { recordScreen } from '../records/record-screen';
import { canReview, reviewScreen } from '../review/review-screens';
import { codeName } from '../words';

/** A good guess divides the codes that fit by about this, which gives 4.35 guesses on the Classic board. */
const NARROWING = 5.2;

/** A lock that tells less makes every game longer. */
const extraGuessesUnder = (rules: Rules): number =>
  playsAsClassic(rules) ? 0 : showsNear(rules) || showsOrder(rules) ? 1 : 2;

const LEAST_CODES_FOR_A_FEAT = 300;

/** A win with help, and one on a tiny board get the least. */
function triumphOf({ board, assisted }: Game): Triumph {
  const par =
    Math.log(codeCount(board.rules)) / Math.log(NARROWING) + extraGuessesUnder(board.rules);
  const overPar = guessCount(board) - par;
  if (assisted || overPar > 2 || codeCount(board.rules) < LEAST_CODES_FOR_A_FEAT) return 1;
  return overPar <= 0 ? 3 : 2;
}

export function plainPresenter(context: Context, game: Game): Presenter {
  const { board, mode, practice, assisted } = game;
  const status = statusOf(board);
  const title = say.modes.byId[mode].name;
  /** With what its own kind has changed. */
  const own = (): Presenter => context.present(game);

  function stake(saveSlot: SaveSlot): string {
    const which =
      saveSlot === 'friend'
        ? say.results.underWay.friends({ name: codeName(game) })
        : say.results.underWay.own({ name: own().title });
    const cost = countsIfGivenUp(game)
      ? say.results.underWay.wouldBeLost
      : say.results.underWay.wouldBeDropped;
    return `${which} ${cost}`;
  }

  function spokenStanding(): string[] {
    if (status === 'playing') return [];
    if (status === 'won')
      return [board.robot ? say.results.spoken.robotWon : say.results.spoken.won];
    const secret = revealedCode(board);
    return [
      own().headline(),
      ...(secret ? [say.results.spoken.code({ code: codeText(secret) })] : []),
    ];
  }

  return {
    title,

    outcome() {
      if (isGivenUp(board)) return say.results.outcomes.givenUp;
      return status === 'won'
        ? say.results.outcomes.won({ guesses: guessCount(board) })
        : say.results.outcomes.lost;
    },
    stake,
    waitingName: (saveSlot) =>
      saveSlot === 'practice'
        ? say.results.practice
        : saveSlot === 'friend'
          ? codeName(game)
          : null,
    // A retry that is dropped leaves no record, so its game code could then be played as new.
    whyNoGameCode: () =>
      isRetry(game) && status === 'playing' ? say.results.gameCodeComesLater : null,
    isOriginal: false,
    board: () => ({
      heading: practice ? say.results.practice : own().isOriginal ? null : own().title,
    }),
    rules: () => rulesWords(board),
    spokenStanding,
    marksSound: () => ({}),
    withheld: [],
    hintKey: () => (isHiding(board) ? lookItem(context) : null),
    hintCost: () => '',
    helpCost: assisted ? say.results.assisted : say.results.helpAssists,
    personInTurn: () => null,
    onBegin: () => undefined,
    onShown: () => undefined,
    onCodeSet: () => undefined,
    triumph: () => triumphOf(game),
    headline() {
      if (status === 'won')
        return board.robot
          ? say.results.headlines.robotWon
          : say.results.headlines.praise[own().triumph()];
      return isGivenUp(board) ? say.results.headlines.givenUp : say.results.headlines.outOfGuesses;
    },
    result: plainResult,
    nextGame: () => null,
    endChoices: (next) => [next],
    openReview: canReview(board)
      ? () => context.navigation.open(reviewScreen(context, board))
      : null,
    recordScreen: (record) => recordScreen(context, record),
  };
}

export function singlePresenter(context: Context, game: SingleGame): Presenter {
  const plain = plainPresenter(context, game);
  const variant = variantOf(game.board.rules);
  const [lock] = game.board.rules.locks;
  if (lock) return { ...plain, title: say.locks[lock].name, shortTitle: say.locks[lock].shortName };
  if (game.mode === 'set-code') return { ...plain, shortTitle: say.records.history.friend };
  if (game.mode !== 'boards')
    return { ...plain, isOriginal: game.mode === 'classic' && variant === 'classic' };
  return {
    ...plain,
    // In a list of games, Classic is the mode.
    title: variant === 'classic' ? plain.title : say.modes.variants[variant],
    ...(variant === 'bulls' && { shortTitle: say.results.bulls }),
  };
}

/** The headline of a presenter, with other words for a board that ran out of guesses. */
export const losingWith =
  ({ headline }: Presenter, board: Board, words: string) =>
  (): string =>
    statusOf(board) === 'lost' && !isGivenUp(board) ? words : headline();
