// What follows from the events of play.
import type { Bridge } from '../../src-shared/bridge';
import type { PlayEvent } from '../../src-shared/play/events';
import { makeStoredSession } from '../../src-shared/profile/session';
import { cueOf, speechOf } from '../screens/board/event-feedback';
import type { Needs, PreferencesPort } from '../screens/context';
import { controlsOf } from '../screens/control-names';

export function saveEvent(bridge: Bridge, preferences: PreferencesPort, event: PlayEvent): void {
  if (event.kind === 'changed') {
    void bridge.request('saveSession', makeStoredSession(event.session));
  } else if (event.kind === 'ended') {
    // A result must not show before it is safe, or a kill could take back a game seen to end.
    bridge.insist('saveSession', makeStoredSession(event.session));
  } else if (event.kind === 'sat-down' && event.table !== preferences.current.table) {
    preferences.change({ table: event.table });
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
