// All that the general screens ask of a game. Each kind answers in its own file in presenters/.
import type { Seat } from '../../src-shared/games/duel';
import type { SaveSlot } from '../../src-shared/games/game';
import type { SavedGame } from '../../src-shared/play/saved-game';
import type { GameRecord } from '../../src-shared/profile/record';
import type { Statistics } from '../../src-shared/profile/statistics';
import type { Review } from '../../src-shared/solver/review';
import type { BoardView, ResultView, Triumph } from '../model/board-view';
import type { MarksCue } from '../model/cue';
import type { Command } from '../model/intent';
import type { ChoosableItem, Screen } from './screen';

/** What the key for another game leads to. */
export interface NextGame extends ChoosableItem {
  /** It may go back to a game, and so is not the new game that the menu bar promises. */
  readonly isNoNewGame?: boolean;
}

/** What is worked out after a game has ended. Each part is missing until it is ready. */
export interface Afterword {
  /** Those of the games like it. */
  readonly statistics?: Statistics;
  readonly review?: Review | null;
}

export interface Presenter {
  // In words.
  /** What it is called in lists and messages. */
  readonly title: string;
  /** The same, if that is too long for History's column. */
  readonly shortTitle?: string;
  /** How it ended, in a word or two. */
  readonly outcome: () => string;
  /** What the player would lose by starting another game in its place. */
  readonly stake: (saveSlot: SaveSlot) => string;
  /** Its name under Play, if choosing its mode does not lead back to it. */
  readonly waitingName: (saveSlot: SaveSlot) => string | null;

  /** Why its game code is not shown yet, or null if it is. */
  readonly whyNoGameCode: () => string | null;

  // On the board.
  /** Whether it is the very game that the two originals played, and so can be shown as they showed it. */
  readonly isOriginal: boolean;
  /** Whatever differs from a bare board. */
  readonly board: (saved: SavedGame) => Partial<BoardView>;
  /** The rules on the printed card. */
  readonly rules: () => string;
  /** What a screen reader says of how things stand after a move. */
  readonly spokenStanding: () => string[];
  /** What it adds to the sound of the marks. */
  readonly marksSound: () => Partial<MarksCue>;
  /** The commands that are not offered, although the board would allow them. */
  readonly withheld: readonly Command[];
  /** What the hint's key does, if it is not for the coach. Its note goes into the prompt. */
  readonly hintKey: () => ChoosableItem | null;
  /** What a hint would cost now, as a sign, and what help costs, as a sentence. */
  readonly hintCost: () => string;
  readonly helpCost: string;
  /** The one of two people who is to play now. */
  readonly personInTurn: () => Seat | null;
  /** Called before it is put on the board. */
  readonly onBegin: () => void;
  /** Called once it is on the board, and again when it is over, to fetch whatever it shows. */
  readonly onShown: () => void;
  /** Called when the person in turn has set a secret that has no game code. */
  readonly onCodeSet: () => void;

  // Once its board is over.
  readonly triumph: () => Triumph;
  readonly headline: () => string;
  readonly result: (
    saved: SavedGame,
    afterword: Afterword,
  ) => Omit<ResultView, 'headline' | 'triumph'>;
  /** Null where the usual game follows. */
  readonly nextGame: () => NextGame | null;
  /** Its first choices. `next` leads to the game that follows it. */
  readonly endChoices: (next: NextGame) => ChoosableItem[];
  /** Opens its review. Null while there is nothing to review. */
  readonly openReview: (() => void) | null;
  /** The page that History opens for it. */
  readonly recordScreen: (record: GameRecord) => Screen;
}
