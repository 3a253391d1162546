import { defineStore } from 'pinia';
import { shallowRef, watchEffect } from 'vue';
import { MAX_LEVEL } from '../../../src-shared/profile/settings';
import type { Cue } from '../../model/cue';
import type { Announcement } from '../../model/view';
import type { FeedbackPort } from '../../screens/context';
import type { Services } from '../../services';
import type { InputStore } from './input';
import type { PreferencesStore } from './preferences';

/** What the player hears and feels: sound, rumble and a screen reader's announcements. */
export interface FeedbackStore extends FeedbackPort {
  readonly announcement: Announcement;
}

export function createFeedbackStore(
  { speaker, rumble }: Services,
  preferences: PreferencesStore,
  input: InputStore,
): FeedbackStore {
  return defineStore('feedback', () => {
    const announcement = shallowRef<Announcement>({ serial: 0, text: '' });

    watchEffect(() => {
      const { volume, muted } = preferences.current;
      speaker.setVolume(muted ? 0 : volume / MAX_LEVEL);
    });

    return {
      announcement,
      announce(text: string): void {
        announcement.value = { serial: announcement.value.serial + 1, text };
      },
      sound(cue: Cue): void {
        speaker.play(preferences.machine.notesFor(cue));
        const isPadInHand = input.device === 'pad';
        if (preferences.current.rumble && isPadInHand && input.padIndex !== null)
          rumble(input.padIndex, cue);
      },
    };
  })();
}
