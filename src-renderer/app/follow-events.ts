// What follows from the events of play.
import type { Bridge } from '../../src-shared/bridge';
import { statusOf } from '../../src-shared/engine/game';
import { descriptorOf } from '../../src-shared/modes';
import { setupOf } from '../../src-shared/modes/dealing';
import { ownSlotOf } from '../../src-shared/modes/tables';
import type { PlayEvent } from '../../src-shared/play/events';
import type { SavedGame } from '../../src-shared/play/saved-game';
import { encodeSavedGame } from '../../src-shared/profile/stored-saved-game';
import { speechOf } from '../screens/board/event-speech';
import type { Needs, PreferencesPort } from '../screens/context';
import { controlsOf } from '../screens/control-names';
import { cueOf } from '../screens/game-view/event-cues';

/** A finished game leaves its table at the next launch, and its setup would go with it. */
function rememberSetup(preferences: PreferencesPort, { game, saveSlot }: SavedGame): void {
  const { mode, ...setup } = setupOf(game);
  const hasOptions = descriptorOf(mode).entrance.kind === 'setup' || setup.terms !== undefined;
  if (saveSlot !== ownSlotOf(game) || !hasOptions) return;
  preferences.change({ setups: { ...preferences.current.setups, [mode]: setup } });
}

export function saveEvent(bridge: Bridge, preferences: PreferencesPort, event: PlayEvent): void {
  if (event.kind === 'changed') {
    void bridge.request('saveGame', encodeSavedGame(event.saved));
  } else if (event.kind === 'ended' || event.kind === 'advanced') {
    // These must not show before they are safe, or a kill could take back what has been seen.
    bridge.insist('saveGame', encodeSavedGame(event.saved));
    if (event.kind === 'ended') rememberSetup(preferences, event.saved);
    const isOver = statusOf(event.saved.game) !== 'playing';
    if (isOver && !preferences.current.knowsRules) preferences.change({ knowsRules: true });
  } else if (event.kind === 'activated' && event.saveSlot !== preferences.current.table) {
    preferences.change({ table: event.saveSlot });
  }
}

/** Sound, rumble and speech. */
export function voiceEvent(
  context: Needs<'feedback' | 'input' | 'preferences'>,
  event: PlayEvent,
): void {
  const cue = cueOf(event);
  const speech = speechOf(event, controlsOf(context));
  if (cue) context.feedback.sound(cue);
  if (speech) context.feedback.announce(speech);
}
