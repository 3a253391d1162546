// Finding the game that the player asks for: by its mode, or by its seed or code.
import type { FixedGame } from '../../../src-shared/engine/deal';
import type { Game } from '../../../src-shared/engine/game';
import { gameCodeOf } from '../../../src-shared/engine/game-code';
import { hasLapsed } from '../../../src-shared/engine/lapse';
import { DEFAULT_MODE, type Mode } from '../../../src-shared/mode-ids';
import { dealFixed, type Setup } from '../../../src-shared/modes/dealing';
import { ownSlotOf } from '../../../src-shared/modes/tables';
import {
  isActive,
  lastSetupIn,
  unfinishedGames,
  unfinishedIn,
} from '../../../src-shared/play/play-state';
import type { SavedGame } from '../../../src-shared/play/saved-game';
import type { GameSource } from '../../../src-shared/play/slot-choice';
import type { Needs } from '../context';
import type { PageNeeds } from '../page/page';
import { dealGame } from './deal-game';
import { offerGame, resume } from './offer-game';

export type StartNeeds = PageNeeds<
  'play' | 'daily' | 'course' | 'desktop' | 'bridge' | 'today' | 'randomText'
>;

/** The game left unfinished in a mode. In a dated mode, that is today's. */
export function unfinished(
  { play, today }: Needs<'play' | 'today'>,
  mode: Mode,
): SavedGame | undefined {
  return unfinishedIn(play.state, mode, today());
}

export const lastSetup = (
  { play, preferences }: Needs<'play' | 'preferences'>,
  mode: Mode,
): Setup => lastSetupIn(play.state, mode, preferences.current.setups);

/**
 * A game that the player has named, and so may have begun or played before. A long history takes a
 * while to say which, and the game does not wait for that.
 */
export function offerNamedGame(context: StartNeeds, game: Game, source: GameSource): void {
  const code = gameCodeOf(game) ?? '';
  const begun = unfinishedGames(context.play.state).find(
    (saved) => gameCodeOf(saved.game) === code && !hasLapsed(saved.game, context.today()),
  );
  if (begun) {
    resume(context, begun);
    return;
  }
  offerGame(context, game, source, { isReplay: context.bridge.request('hasPlayed', code) });
}

export function offerFixedGame(context: StartNeeds, fixed: FixedGame): void {
  offerNamedGame(context, dealFixed(context.randomText(), fixed), 'code');
}

/** The game named by a code or a seed that is waiting beside the mode's own, if there is one. */
export function friendsGameIn({ play }: Needs<'play'>, mode: Mode): SavedGame | undefined {
  return unfinishedGames(play.state).find(
    ({ game, saveSlot }) => saveSlot === 'friend' && game.mode === mode,
  );
}

/** Goes on with the mode's game, or begins one. */
export function enterMode(context: StartNeeds, mode: Mode): void {
  const saved = unfinished(context, mode);
  if (saved) resume(context, saved);
  else offerGame(context, dealGame(context, lastSetup(context, mode)));
}

export const isInDefaultSlot = ({ play }: Needs<'play'>): boolean =>
  isActive(play.state, ownSlotOf({ mode: DEFAULT_MODE }));
