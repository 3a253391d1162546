// The short game that How to play acts out.
import { newBoard } from '../../../src-shared/engine/board';
import type { Code } from '../../../src-shared/engine/code';
import { CLASSIC_RULES } from '../../../src-shared/engine/rules';
import type { GameAction } from '../../../src-shared/play/actions';
import type { ActiveGame } from '../../../src-shared/play/active-game';
import { EXACT, NEAR, symbolText } from '../../../src-shared/signs';
import type { BoardView } from '../../model/board-view';
import { onShow, plainBoardView } from '../game-view/plain-board-view';

const SECRET = [2, 5, 1, 4];

export interface Lesson {
  readonly guess: Code;
  readonly words: string;
}

export const LESSONS: readonly Lesson[] = [
  {
    guess: [3, 3, 6, 6],
    words:
      'Guess the code. It is on show here, but not in a game.\n\nNo marks: none of these is in it.',
  },
  {
    guess: [2, 3, 3, 3],
    words: `${EXACT} is an exact mark: a right symbol in the right slot.\n\nThe ${symbolText(2)} earned it.`,
  },
  {
    guess: [3, 3, 3, 5],
    words: `${NEAR} is a near mark: a right symbol in the wrong slot.\n\nThe ${symbolText(5)} belongs in slot 2.`,
  },
  {
    guess: [5, 2, 6, 4],
    words: `Marks do not point at slots: ${EXACT} always comes first.\n\nHere the ${symbolText(4)} earned it.`,
  },
  {
    guess: SECRET,
    words: `Four ${EXACT} crack the code.\n\nYou have ten tries, and a grid of notes in which to strike what cannot be.`,
  },
];

export const actionsOf = ({ guess }: Lesson): GameAction[] => [
  ...guess.map((symbol): GameAction => ({ kind: 'type', symbol })),
  { kind: 'submit' },
];

/** The example's board, with its secret on show. */
export const exampleView = (active: ActiveGame): BoardView => ({
  ...plainBoardView(active),
  secret: SECRET,
  hasCovers: false,
  showsRules: true,
});

export const exampleGame = (): ActiveGame =>
  onShow(newBoard(CLASSIC_RULES, { kind: 'secret', secret: SECRET }));
