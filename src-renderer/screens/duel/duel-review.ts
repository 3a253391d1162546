// A finished duel: the two players' skill side by side, over the boards that each of them broke.
import { nameAt, SEATS, turnsBy, turnsOf, type Seat } from '../../../src-shared/games/duel';
import type { DuelGame, EarlierBoard } from '../../../src-shared/games/game';
import { withCommas } from '../../../src-shared/words';
import { graderOf } from '../game-view/grader';
import { BUTTON_HEIGHT, column } from '../page/columns';
import { backItem, link, rowPages } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import { standingScreen } from '../page/waiting-screens';
import { boardItem, gradableBoards, lostBoardsBlocks } from '../review/review-screens';
import type { Item, Screen } from '../screen';
import type { StartNeeds } from '../starting/offer-game';
import { duelScreen } from './duel-screen';
import { faceInMatch, type DuelNeeds } from './duel-words';

export function duelReviewScreen(context: DuelNeeds, duel: DuelGame): Screen {
  const grader = graderOf(context, () => gradableBoards(turnsOf(duel)));
  const skillOver = (turns: readonly EarlierBoard[]): string =>
    grader.skillText(gradableBoards(turns), 'about ');

  const turnItems = (seat: Seat): Item[] =>
    turnsBy(duel, seat).map((turn, round) => {
      const label = `${nameAt(duel.terms, seat)}, round ${round + 1}`;
      const result = turn.cost > duel.board.tries ? 'Unbroken' : `Won in ${turn.cost}`;
      return {
        ...boardItem(context, turn, {
          id: `turn-${seat + 1}-${round + 1}`,
          label,
          others: 'all-turns',
        }),
        value: `${result}, skill ${skillOver([turn])}`,
        cells: [result, `skill ${grader.skillText(gradableBoards([turn]))}`],
      };
    });

  const screen = pageScreen(context, () => {
    const height = BUTTON_HEIGHT + Number(duel.terms.rounds === 1);
    const lost = lostBoardsBlocks(turnsOf(duel));
    return {
      name: 'duel-review',
      title: 'Review',
      emblem: 'duellists',
      blocks: [
        {
          kind: 'face-off',
          faces: SEATS.map((seat) => faceInMatch(duel, seat)),
          isCompact: duel.terms.rounds > 3,
          figures: SEATS.map((seat) => [
            `${nameAt(duel.terms, seat)}'s skill`,
            skillOver(turnsBy(duel, seat)),
          ]),
        },
        ...(lost.length > 0 ? lost : [text('Out of 100, from choices alone and not luck.')]),
      ],
      items: [
        ...SEATS.flatMap((seat) => column(seat, turnItems(seat), () => height)),
        backItem(context),
      ],
    };
  });
  return { ...screen, questions: grader.questions };
}

const TALLY_HEADS = ['Players', 'Won', '  Drawn'];

/** How the duels between each pair of players have gone. */
export const talliesScreen = (context: StartNeeds): Screen =>
  standingScreen(context, 'Duel tallies', ({ tallies }) => {
    const rows = rowPages(
      tallies.map(({ names, wins, draws }) => [
        names.join(' against '),
        wins.map(withCommas).join(' to '),
        withCommas(draws),
      ]),
    );
    const page = pageScreen(context, () => ({
      name: 'tallies',
      title: 'Duel tallies',
      emblem: 'duellists',
      blocks: [
        tallies.length > 0
          ? { kind: 'table', head: TALLY_HEADS, rows: rows.shown() }
          : text('No duel has been finished yet.'),
      ],
      items: [
        ...rows.items(),
        link(context, { id: 'duel', label: 'Play a duel' }, duelScreen),
        backItem(context),
      ],
    }));
    context.navigation.open(page);
  });
