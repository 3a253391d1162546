import type { Block, Tone } from '../model/view';

export interface Item {
  readonly label: string;
  readonly value?: string;
  readonly note?: string;
  /** Without it, fire steps the value forward. */
  readonly choose?: () => void;
  readonly adjust?: (step: 1 | -1) => void;
  /** Whether a held direction keeps adjusting. */
  readonly slides?: boolean;
}

/** Any screen but the board: some words, then a list to choose from. */
export interface Page {
  /** The page's name in `data-screen`. */
  readonly screen: string;
  readonly title: string;
  readonly blocks?: readonly Block[];
  readonly items: readonly Item[];
  /** A page with this takes the keyboard's letters and digits as text. */
  readonly typing?: { type(character: string): void; erase(): void; paste(): void };
}

export const text = (words: string, tone?: Tone): Block => ({ kind: 'text', text: words, tone });
