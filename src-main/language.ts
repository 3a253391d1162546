import { app } from 'electron';
import { firstLanguageOf, loadDesktopWords, type LanguageId } from '../src-shared/languages';
import type { Catalogue } from '../src-shared/languages/catalogue';

/** The language of the page, which the menu bar and the dialogs follow. */
export class LanguageInUse {
  readonly ofSystem = firstLanguageOf(app.getPreferredSystemLanguages());
  current: LanguageId;
  onChange: () => void = () => undefined;

  constructor(flagged: LanguageId | undefined, setting: string) {
    this.current = flagged ?? firstLanguageOf([setting, this.ofSystem]);
  }

  change(language: LanguageId): void {
    if (language === this.current) return;
    this.current = language;
    this.onChange();
  }

  async words(): Promise<Catalogue['desktop']> {
    return (await loadDesktopWords(this.current)).desktop;
  }
}
