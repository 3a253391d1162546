import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { Startup } from '../../../src-shared/bridge';
import { firstLanguageOf, loadCatalogue, type LanguageId } from '../../../src-shared/languages';
import { speakFrom } from '../../model/say';
import type { LanguagePort, PreferencesPort } from '../../screens/context';
import type { Services } from '../../services';

export interface LanguageStore extends LanguagePort {
  /** Follows `current`, once its words have loaded. */
  readonly showing: LanguageId;
  /** Shows the language that `--lang` names, whatever the settings come to say, until the player chooses one. */
  readonly holdTo: (language: LanguageId) => void;
}

/** The catalogue of `startup.language` must be in use already. */
export function createLanguageStore(
  { bridge }: Services,
  startup: Startup,
  preferences: PreferencesPort,
): LanguageStore {
  return defineStore('language', () => {
    const current = shallowRef(startup.language);
    const showing = shallowRef(startup.language);

    let isHeld = false;

    async function show(language: LanguageId): Promise<void> {
      isHeld = false;
      current.value = language;
      void bridge.request('showLanguage', language);
      const catalogue = await loadCatalogue(language);
      // Another may have been chosen while this one loaded.
      if (current.value !== language) return;
      speakFrom(catalogue);
      showing.value = language;
    }

    function holdTo(language: LanguageId): void {
      void show(language);
      isHeld = true;
    }

    const languageFor = (setting: string): LanguageId =>
      firstLanguageOf([setting, startup.systemLanguage]);

    // A backup, or a file that was read late, changes the setting too.
    watch(
      () => preferences.current.language,
      (setting) => {
        if (!isHeld) void show(languageFor(setting));
      },
    );

    return { current, showing, show, holdTo, languageFor };
  })();
}
