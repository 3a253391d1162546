import type { Catalogue } from './catalogue';

/** By the name of its folder. Each `name` is in the language itself. */
export const LANGUAGES = {
  en: { name: 'English' },
  es: { name: 'Español' },
  pl: { name: 'Polski' },
} as const;

export type LanguageId = keyof typeof LANGUAGES;
export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];

export async function loadCatalogue(language: LanguageId): Promise<Catalogue> {
  const loaded = (await import(`./${language}/index.ts`)) as { default: Catalogue };
  return loaded.default;
}

/** The few words that the main process shows, which spares it the rest. */
export const loadDesktopWords = (language: LanguageId): Promise<Pick<Catalogue, 'desktop'>> =>
  import(`./${language}/desktop.ts`) as Promise<Pick<Catalogue, 'desktop'>>;

/** The language that a tag such as `es`, `es-MX` or `pl_PL.UTF-8` names, if the game has it. */
export function languageNamed(tag: string): LanguageId | undefined {
  const [language] = tag
    .trim()
    .toLowerCase()
    .split(/[-_.@]/);
  return LANGUAGE_IDS.find((id) => id === language);
}

/** The first of these that the game has, or else English. */
export const firstLanguageOf = (tags: readonly string[]): LanguageId =>
  tags.map(languageNamed).find(Boolean) ?? 'en';
