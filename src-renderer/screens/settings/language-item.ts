import {
  LANGUAGE_IDS,
  languageNamed,
  LANGUAGES,
  type LanguageId,
} from '../../../src-shared/languages';
import { SYSTEM_LANGUAGE } from '../../../src-shared/profile/settings';
import { say } from '../../model/say';
import type { Needs } from '../context';
import { picker } from '../page/items';
import type { Item } from '../screen';

type Setting = LanguageId | typeof SYSTEM_LANGUAGE;

/** Each language goes by its own name, so that anyone can find theirs. */
const nameOf = (setting: Setting): string =>
  setting === SYSTEM_LANGUAGE ? say.common.systemLanguage : LANGUAGES[setting].name;

export function languageItem({ language, preferences }: Needs<'language' | 'preferences'>): Item {
  const saved = preferences.current.language;
  // After `--lang`, the language showing may not be the one that is saved.
  const followsSystem = !languageNamed(saved) && language.languageFor(saved) === language.current;
  const shown = followsSystem ? SYSTEM_LANGUAGE : language.current;
  const item = picker<Setting>(
    'language',
    [SYSTEM_LANGUAGE, ...LANGUAGE_IDS],
    shown,
    nameOf,
    (setting) => {
      preferences.change({ language: setting });
      void language.show(language.languageFor(setting));
    },
  );
  return followsSystem ? item : { ...item, valueLanguage: language.current };
}
