/** A value, or the reason that there is none. */
export type Result<T, Reason> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly reason: Reason };

export const accept = <T>(value: T): Result<T, never> => ({ ok: true, value });
export const refuse = <const Reason>(reason: Reason): Result<never, Reason> => ({
  ok: false,
  reason,
});
