// What follows the active game.
import { rowsOf } from '../../../src-shared/engine/board';
import { retryFrom, setupOf } from '../../../src-shared/games/modes';
import type { Mode } from '../../../src-shared/mode-ids';
import { mistakesInPlay, unfinishedIn, type Mistake } from '../../../src-shared/play/play-state';
import { isWorthGoingBackTo } from '../../../src-shared/play/stakes';
import { named } from '../choices';
import { gameInPlay } from '../context';
import { choice } from '../page/items';
import type { NextGame } from '../presenter';
import { dealGame } from './enter-game';
import { offerGame, resume, type StartNeeds } from './offer-game';

/** Practise my mistakes: goes back before the first of these guesses, and leaves the others to follow. */
export function practise(context: StartNeeds, mistakes: readonly Mistake[]): void {
  const [mistake] = mistakes;
  const game = mistake && retryFrom(context.randomText(), mistake.board, mistake.rowIndex);
  const row = mistake && rowsOf(mistake.board)[mistake.rowIndex];
  if (!game || !row) return;
  offerGame(context, game, {
    source: 'review',
    mistakes,
    message: { kind: 'past-mistake', guess: row.guess },
  });
}

/** Says whether the player had a game of their own waiting in the mode. */
export function returnToOwnGame(context: StartNeeds, mode: Mode): boolean {
  const own = unfinishedIn(context.play.state, mode);
  if (!own || !isWorthGoingBackTo(own)) return false;
  resume(context, own);
  context.play.act({ kind: 'tell', message: { kind: 'own-game-waited' } });
  return true;
}

export const anotherGame = (context: StartNeeds): NextGame =>
  choice('play-again', () => offerGame(context, dealGame(context, setupOf(gameInPlay(context)))));

export function nextGame(context: StartNeeds): NextGame {
  const { state } = context.play;
  const { game, saveSlot } = state.active.saved;
  const byKind = context.present(game).nextGame();
  if (byKind) return byKind;
  const toCome = mistakesInPlay(state).slice(1);
  if (toCome.length > 0) return choice('next-mistake', () => practise(context, toCome));
  if (saveSlot === game.mode || !isWorthGoingBackTo(unfinishedIn(state, game.mode)))
    return anotherGame(context);
  return {
    ...named('own-game'),
    isNoNewGame: true,
    choose: () => void returnToOwnGame(context, game.mode),
  };
}
