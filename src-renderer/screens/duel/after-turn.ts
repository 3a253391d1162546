// The way on from a turn: to the next, to the scoreboard, or to the ceremony.
import type { ContestStanding } from '../../../src-shared/games/contest-standing';
import {
  breakerOf,
  endsRound,
  isDecided,
  leaderOf,
  nameAt,
  totalCost,
} from '../../../src-shared/games/duel';
import type { DuelGame } from '../../../src-shared/games/game';
import { setupOf } from '../../../src-shared/games/modes';
import { backItem, choice, link } from '../page/items';
import { text } from '../page/page';
import { posterScreen } from '../page/page-screen';
import { standingScreen } from '../page/waiting-screens';
import { reviewItems } from '../review/review-screens';
import type { ChoosableItem, Screen } from '../screen';
import { dealGame } from '../starting/enter-game';
import { offerGame } from '../starting/offer-game';
import { marginWords, tallyWords, type DuelNeeds } from './duel-words';
import { announceTurn } from './hand-over-screen';
import { scoreboardScreen } from './scoreboard-screen';

function nextTurn(context: DuelNeeds, duel: DuelGame): void {
  context.play.act({ kind: 'by-kind', action: { kind: 'next-turn' } });
  context.navigation.closeAll();
  announceTurn(context, breakerOf(duel));
}

function verdictOf(game: DuelGame): string {
  const winner = leaderOf(game);
  return winner === null
    ? `A draw, ${totalCost(game, 0)} all!`
    : `${nameAt(game.terms, winner)} wins by ${marginWords(game)}!`;
}

function ceremonyScreen(context: DuelNeeds, game: DuelGame, standing: ContestStanding): Screen {
  const rematch = (): void => offerGame(context, dealGame(context, setupOf(game)));
  return posterScreen(context, 'podium', () => ({
    name: 'ceremony',
    title: verdictOf(game),
    blocks: [text(tallyWords(standing, game.terms))],
    items: [
      choice('rematch', rematch),
      link(context, 'scoreboard', () => scoreboardScreen(context, game)),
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
      standingScreen(context, 'Final score', (standing) =>
        context.navigation.open(ceremonyScreen(context, game, standing)),
      ),
    );
  if (!endsRound(game)) return choice('next-turn', goOn);
  return link(context, 'scoreboard', () =>
    scoreboardScreen(context, game, [choice('next-round', goOn)]),
  );
}
