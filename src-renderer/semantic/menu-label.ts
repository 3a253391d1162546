import type { LanguageId } from '../../src-shared/languages';

export interface MenuLabel {
  readonly words: string;
  /** Follows the words, and is read in a voice of its own. */
  readonly foreign?: { readonly words: string; readonly language: LanguageId };
}
