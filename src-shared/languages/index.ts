import type { Catalogue } from './catalogue';

interface Language {
  /** In the language itself. */
  readonly name: string;
  readonly load: () => Promise<{ default: Catalogue }>;
}

export const LANGUAGES = {
  en: { name: 'English', load: () => import('./en') },
  es: { name: 'Español', load: () => import('./es') },
  pl: { name: 'Polski', load: () => import('./pl') },
} as const satisfies Record<string, Language>;

export type LanguageId = keyof typeof LANGUAGES;
export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];

export const loadCatalogue = async (language: LanguageId): Promise<Catalogue> =>
  (await LANGUAGES[language].load()).default;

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
