/** A value, or the reason there is none in words fit to show a player. */
export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly reason: string };

export const accept = <T>(value: T): Result<T> => ({ ok: true, value });
export const refuse = (reason: string): Result<never> => ({ ok: false, reason });
