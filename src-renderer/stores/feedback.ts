import { defineStore } from 'pinia';
import { shallowRef, watchEffect } from 'vue';
import { MAX_LEVEL } from '../../src-shared/profile/settings';
import type { Cue } from '../model/cue';
import { rumble } from '../services/rumble';
import { Speaker } from '../services/speaker';
import { useInputStore } from './input';
import { usePreferencesStore } from './preferences';

/** What the player hears and feels: sound, rumble and a screen reader's announcements. */
export const useFeedbackStore = defineStore('feedback', () => {
  const preferences = usePreferencesStore();
  const input = useInputStore();
  const speaker = new Speaker();
  const announcement = shallowRef({ serial: 0, text: '' });

  watchEffect(() => {
    const { volume, muted } = preferences.current;
    speaker.setVolume(muted ? 0 : volume / MAX_LEVEL);
  });

  function announce(text: string): void {
    announcement.value = { serial: announcement.value.serial + 1, text };
  }

  return {
    announcement,
    play(cue: Cue): void {
      speaker.play(preferences.machine.notesFor(cue));
      if (preferences.current.rumble && input.device === 'pad' && input.padIndex !== null) {
        rumble(input.padIndex, cue);
      }
    },
    hush: (): void => speaker.stop(),
    announce,
  };
});
