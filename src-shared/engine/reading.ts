// Something found out about the secret without a guess.
import type { Code } from './code';
import type { Space, Values } from './space';

/** Where to look: in a slot, from 0, or for a symbol. */
export type Probe =
  | { readonly kind: 'peek'; readonly slot: number }
  | { readonly kind: 'count'; readonly symbol: number };

/** `found` is the slot's symbol, or how many of the symbol there are. */
export type Reading = Probe & { readonly found: number };

export const foundIn = (code: Code, probe: Probe): number =>
  probe.kind === 'peek'
    ? (code[probe.slot] ?? 0)
    : code.filter((symbol) => symbol === probe.symbol).length;

export const fittingReading = (space: Space, secrets: Values, reading?: Reading): Values =>
  reading
    ? secrets.filter((secret) => foundIn(space.codeOf(secret), reading) === reading.found)
    : secrets;
