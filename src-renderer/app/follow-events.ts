// What follows from the events of play.
import type { Bridge } from '../../src-shared/bridge';
import { isPlaying } from '../../src-shared/engine/board';
import type { PlayEvent } from '../../src-shared/play/events';
import { encodeSavedGame } from '../../src-shared/profile/stored-saved-game';
import { speechOf } from '../screens/board/event-speech';
import { learnRules } from '../screens/board/known-rules';
import type { Needs, PreferencesPort } from '../screens/context';
import { cueOf } from '../screens/game-view/event-cues';

export function saveEvent(bridge: Bridge, preferences: PreferencesPort, event: PlayEvent): void {
  if (event.kind === 'changed') {
    void bridge.request('saveGame', encodeSavedGame(event.saved));
  } else if (event.kind === 'ended' || event.kind === 'advanced') {
    // These must not show before they are safe, or a kill could take back what has been seen.
    bridge.insist('saveGame', encodeSavedGame(event.saved));
    if (!isPlaying(event.saved.game.board)) learnRules(preferences, event.saved.game.board);
  } else if (event.kind === 'activated' && event.saveSlot !== preferences.current.saveSlot) {
    preferences.change({ saveSlot: event.saveSlot });
  }
}

/** Sound, rumble and speech. */
export function voiceEvent(
  context: Needs<'feedback' | 'input' | 'preferences' | 'present'>,
  event: PlayEvent,
): void {
  const cue = cueOf(context, event);
  const speech = speechOf(context, event);
  if (cue) context.feedback.sound(cue);
  if (speech) context.feedback.announce(speech);
}
