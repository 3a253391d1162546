// A finished duel: the two players' skill side by side, over the boards that each of them broke.
import { SEATS, turnsBy, turnsOf, type Seat } from '../../../src-shared/games/duel';
import type { DuelGame, EarlierBoard } from '../../../src-shared/games/game';
import { shownNameAt } from '../../model/player-names';
import { say } from '../../model/say';
import { graderOf } from '../game-view/grader';
import { BUTTON_HEIGHT, column } from '../page/columns';
import { backItem } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { boardItem, gradableBoards, lostBoardsBlocks } from '../review/review-screens';
import type { Item, Screen } from '../screen';
import { faceInMatch, type DuelNeeds } from './duel-words';

export function duelReviewScreen(context: DuelNeeds, duel: DuelGame): Screen {
  const grader = graderOf(context, () => gradableBoards(turnsOf(duel)));
  const skillOver = (turns: readonly EarlierBoard[]): string =>
    grader.skillInWords(gradableBoards(turns));

  const turnItems = (seat: Seat): Item[] =>
    turnsBy(duel, seat).map((turn, round) => {
      const label = (): string =>
        say.duel.review.turn({ name: shownNameAt(duel.terms, seat), round: round + 1 });
      const result =
        turn.cost > duel.board.tries
          ? say.duel.review.failed
          : say.duel.review.cracked({ count: turn.cost });
      return {
        ...boardItem(context, turn, {
          id: `turn-${seat + 1}-${round + 1}`,
          label,
          others: 'all-turns',
        }),
        value: `${result}, ${say.duel.review.skill({ skill: skillOver([turn]) })}`,
        cells: [result, say.duel.review.skill({ skill: grader.skillText(gradableBoards([turn])) })],
      };
    });

  const screen = pageScreen(context, () => {
    const height = BUTTON_HEIGHT + Number(duel.terms.rounds === 1);
    const lost = lostBoardsBlocks(turnsOf(duel));
    return {
      name: 'duel-review',
      title: say.duel.review.title,
      emblem: 'duellists',
      blocks: [
        {
          kind: 'face-off',
          faces: SEATS.map((seat) => faceInMatch(duel, seat)),
          isCompact: duel.terms.rounds > 3,
          figures: SEATS.map((seat) => [
            say.duel.review.skillOf({ name: shownNameAt(duel.terms, seat) }),
            skillOver(turnsBy(duel, seat)),
          ]),
        },
        ...(lost.length > 0 ? lost : [text(say.duel.review.aboutSkill)]),
      ],
      items: [
        ...SEATS.flatMap((seat) => column(seat, turnItems(seat), () => height)),
        backItem(context),
      ],
    };
  });
  return { ...screen, questions: grader.questions };
}
