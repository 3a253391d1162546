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
    this.current = language;
    this.onChange();
  }

  catalogue(): Promise<Pick<Catalogue, 'desktop'>> {
    return loadDesktopWords(this.current);
  }
}
