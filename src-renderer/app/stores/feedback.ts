import { defineStore } from 'pinia';
import { nextTick, shallowRef, watchEffect } from 'vue';
import { MAX_LEVEL } from '../../../src-shared/profile/settings';
import { marksLanding, type Cue } from '../../model/cue';
import { landsAfter } from '../../model/landing';
import type { Announcement } from '../../model/view';
import type { FeedbackPort } from '../../screens/context';
import type { Services } from '../../services';
import type { InputStore } from './input';
import type { PreferencesStore } from './preferences';

/** What the player hears and feels: sound, rumble and a screen reader's announcements. */
export interface FeedbackStore extends FeedbackPort {
  readonly announcement: Announcement;
  /** Drops what has been said, and what is waiting to be. */
  readonly hush: () => void;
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

    /** Words wait while a row's marks are landing, or they would tell how it ends. */
    let waiting: {
      readonly words: string[];
      readonly timer: ReturnType<typeof setTimeout>;
    } | null = null;

    /** A row's words that are not yet on the page. Whatever is said next must follow them, not replace them. */
    let unheard = '';

    function tell(words: string): void {
      const text = [unheard, words].filter(Boolean).join(' ');
      announcement.value = { serial: announcement.value.serial + 1, text };
    }

    function stopWaiting(): string {
      const words = waiting?.words.join(' ') ?? '';
      clearTimeout(waiting?.timer);
      waiting = null;
      return words;
    }

    function catchUp(): void {
      const words = stopWaiting();
      if (!words) return;
      tell(words);
      unheard = announcement.value.text;
      void nextTick(() => (unheard = ''));
    }

    return {
      announcement,
      announce(text: string): void {
        if (waiting) waiting.words.push(text);
        else tell(text);
      },
      hush(): void {
        stopWaiting();
        unheard = '';
        if (announcement.value.text) tell('');
      },
      sound(cue: Cue): void {
        const { marksLand } = preferences.machine;
        speaker.play(preferences.machine.notesFor(cue));
        catchUp();
        const waitMs = cue.kind === 'marks' ? landsAfter(marksLand, marksLanding(cue).length) : 0;
        if (waitMs > 0) waiting = { words: [], timer: setTimeout(catchUp, waitMs) };
        const isPadInHand = input.device === 'pad';
        if (preferences.current.rumble && isPadInHand && input.padIndex !== null)
          rumble(input.padIndex, cue, marksLand);
      },
    };
  })();
}
