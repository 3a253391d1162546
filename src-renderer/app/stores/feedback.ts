import { defineStore } from 'pinia';
import { shallowRef, watchEffect } from 'vue';
import { markCount } from '../../../src-shared/engine/score';
import { MAX_LEVEL } from '../../../src-shared/profile/settings';
import type { Cue } from '../../model/cue';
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

    function say(text: string): void {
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
      if (words) say(words);
    }

    return {
      announcement,
      announce(text: string): void {
        if (waiting) waiting.words.push(text);
        else say(text);
      },
      hush(): void {
        stopWaiting();
        if (announcement.value.text) say('');
      },
      sound(cue: Cue): void {
        const { marksLand } = preferences.machine;
        speaker.play(preferences.machine.notesFor(cue));
        catchUp();
        const marks = cue.kind === 'marks' ? markCount(cue.score) : 0;
        if (marks > 0)
          waiting = { words: [], timer: setTimeout(catchUp, landsAfter(marksLand, marks)) };
        const isPadInHand = input.device === 'pad';
        if (preferences.current.rumble && isPadInHand && input.padIndex !== null)
          rumble(input.padIndex, cue, marksLand);
      },
    };
  })();
}
