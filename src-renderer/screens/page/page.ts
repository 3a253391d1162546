import type { Block, ItemView, PageView, Tone } from '../../model/view';
import type { Context, Needs } from '../context';

export interface Item extends Pick<
  ItemView,
  'level' | 'emblem' | 'place' | 'cells' | 'tone' | 'isLetter'
> {
  readonly label: string;
  readonly value?: string;
  /** A line that shows while the item is selected. */
  readonly note?: string;
  /** What fire does. Without it, fire adjusts the value forward. */
  readonly choose?: () => void;
  readonly adjust?: (step: 1 | -1) => void;
  /** What a click on its meter does. */
  readonly setLevel?: (share: number) => void;
  /** Whether a held direction keeps adjusting. */
  readonly slides?: boolean;
}

export type ChoosableItem = Item & Required<Pick<Item, 'choose'>>;

/** The usual kind of screen: some words, then a list to choose from. */
export interface Page extends Pick<
  PageView,
  'emblem' | 'isTitleScreen' | 'example' | 'poster' | 'heads'
> {
  /** The page's name in `data-screen`. */
  readonly name: string;
  readonly title: string;
  readonly blocks?: readonly Block[];
  readonly items: readonly Item[];
  /** What going back does, for a page that is not on the stack. */
  readonly back?: () => void;
  /** Leaving it leads on and not back, so the prompt does not offer that. */
  readonly isOneWay?: boolean;
  /** What erasing does, where there is something to erase. Otherwise it goes back. */
  readonly erase?: () => void;
}

/** What every page needs, and the parts that this one needs besides. */
export type PageNeeds<Part extends keyof Context = never> = Needs<
  'navigation' | 'feedback' | 'input' | 'preferences' | Part
>;

export const text = (words: string, tone?: Tone): Block => ({ kind: 'text', text: words, tone });
