/** The first thing in a file that could not be read. The first line is number 1. */
export type Flaw = { readonly line?: number } & (
  | { readonly kind: 'empty' | 'not-a-file' | 'cut-off' | 'zeros' | 'curly-quotes' }
  /** Every field has a possible value, but together they are no game. */
  | { readonly kind: 'impossible-game' }
  | { readonly kind: 'unexpected'; readonly text: string }
  | { readonly kind: 'no-value' | 'slot-shared'; readonly field: string }
  | { readonly kind: 'bad-value'; readonly field: string; readonly text: string }
);

/** What could be read of a file. With no flaw, that is all of it. */
export interface Salvage<T> {
  readonly value: T;
  readonly flaw?: Flaw;
}

const LONGEST_EXCERPT = 24;

/** Enough of some text for the player to find it in the file. */
export function excerptOf(text: string): string {
  const [line = ''] = text.slice(0, LONGEST_EXCERPT + 1).split(/[\r\n]/);
  return line.length > LONGEST_EXCERPT ? `${line.slice(0, LONGEST_EXCERPT - 3)}...` : line.trim();
}
