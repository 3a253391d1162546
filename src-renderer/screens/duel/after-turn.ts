// The way on from a turn: to the next, to the scoreboard, or to the ceremony.
import { isGivenUp } from '../../../src-shared/engine/board';
import type { ContestStanding } from '../../../src-shared/games/contest-standing';
import {
  breakerOf,
  dealRematch,
  endsRound,
  isDecided,
  leaderOf,
  otherSeat,
  SEATS,
  totalCost,
  turnsBy,
  type Seat,
} from '../../../src-shared/games/duel';
import type { DuelGame } from '../../../src-shared/games/game';
import { isOver } from '../../../src-shared/games/kinds';
import { newGame } from '../../../src-shared/games/modes';
import { range } from '../../../src-shared/numbers';
import { shownNameAt } from '../../model/player-names';
import { remarkOf } from '../../model/rival-words';
import { say } from '../../model/say';
import type { Side } from '../../model/view';
import { buttonRow } from '../page/columns';
import { backItem, choice, link } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen, posterScreen } from '../page/page-screen';
import { standingScreen } from '../page/waiting-screens';
import { reviewItems } from '../review/review-screens';
import type { ChoosableItem, Item, Screen } from '../screen';
import { offerGame } from '../starting/offer-game';
import { faceInMatch, roundWords, tallyWords, type DuelNeeds } from './duel-words';
import { announceTurn } from './hand-over-screen';
import { scoreSituation } from './rival-view';

const sideOf = (game: DuelGame, seat: Seat): Side => ({
  name: shownNameAt(game.terms, seat),
  face: faceInMatch(game, seat),
  costs: range(game.terms.rounds).map((round) => turnsBy(game, seat)[round]?.cost ?? null),
  total: totalCost(game, seat),
  isAhead: leaderOf(game) === seat && !isGivenUp(game.board),
});

const leadOf = (game: DuelGame, leader: Seat): { name: string; margin: number } => ({
  name: shownNameAt(game.terms, leader),
  margin: totalCost(game, otherSeat(leader)) - totalCost(game, leader),
});

function leadWords(game: DuelGame): string {
  if (isGivenUp(game.board)) return say.duel.score.givenUp;
  const leader = leaderOf(game);
  if (leader === null) return isDecided(game) ? say.duel.score.drawn : say.duel.score.level;
  const lead = leadOf(game, leader);
  return isDecided(game) ? say.duel.score.wins(lead) : say.duel.score.leads(lead);
}

export function scoreboardScreen(
  context: PageNeeds<'present'>,
  game: DuelGame,
  onward: () => readonly Item[] = () => [],
): Screen {
  const { rival } = game.terms;
  return pageScreen(context, () => ({
    name: 'scoreboard',
    title: isOver(game) ? say.duel.score.title : roundWords(game),
    emblem: 'duellists',
    blocks: [
      {
        kind: 'scoreboard',
        sides: SEATS.map((seat) => sideOf(game, seat)),
        line: rival && remarkOf(rival, scoreSituation(game)).line,
      },
      text(leadWords(game)),
    ],
    items: buttonRow([...onward(), ...reviewItems(context, game), backItem(context)]),
  }));
}

function nextTurn(context: DuelNeeds, duel: DuelGame): void {
  context.play.act({ kind: 'by-kind', action: { kind: 'next-turn' } });
  context.navigation.closeAll();
  announceTurn(context, breakerOf(duel));
}

function verdictOf(game: DuelGame): string {
  const winner = leaderOf(game);
  return winner === null
    ? say.duel.ceremony.draw({ total: totalCost(game, 0) })
    : say.duel.ceremony.wins(leadOf(game, winner));
}

export const rematchItem = (context: DuelNeeds, duel: DuelGame): ChoosableItem =>
  choice('rematch', () => {
    const { randomText } = context;
    offerGame(context, newGame(randomText(), duel.mode, dealRematch(duel, randomText())));
    announceTurn(context, breakerOf(duel));
  });

function ceremonyScreen(context: DuelNeeds, game: DuelGame, standing: ContestStanding): Screen {
  return posterScreen(context, 'podium', () => ({
    name: 'ceremony',
    title: verdictOf(game),
    blocks: [text(tallyWords(standing, game.terms))],
    items: [
      rematchItem(context, game),
      link(context, 'scores', () => scoreboardScreen(context, game)),
      ...reviewItems(context, game),
      backItem(context),
    ],
  }));
}

/** What a turn's result offers. */
export function duelChoice(context: DuelNeeds, game: DuelGame): ChoosableItem {
  const goOn = (): void => nextTurn(context, game);
  if (isDecided(game))
    return link(context, 'final-score', () =>
      standingScreen(
        context,
        () => say.choices['final-score'].label,
        (standing) => context.navigation.open(ceremonyScreen(context, game, standing)),
      ),
    );
  if (!endsRound(game)) return choice('next-turn', goOn);
  return link(context, 'scoreboard', () =>
    scoreboardScreen(context, game, () => [choice('next-round', goOn)]),
  );
}
