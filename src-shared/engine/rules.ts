import type { LockId } from '../lock-ids';
import type { Refusal } from '../refusals';

export interface Rules {
  readonly pegs: number;
  readonly symbols: number;
  /** Whether a symbol may appear twice, in the secret and in guesses alike. */
  readonly repeats: boolean;
  readonly tries: number;
  /** In the order of `LOCK_IDS`. */
  readonly locks: readonly LockId[];
}

export const CLASSIC_RULES: Required<Rules> = {
  pegs: 4,
  symbols: 6,
  repeats: true,
  tries: 10,
  locks: [],
};

/** Whatever compares, stores or keys rules goes through this list, so none can be left out. */
export const RULE_NAMES = Object.keys(CLASSIC_RULES) as readonly (keyof Rules)[];

/** A variant is a set of rules with a name. Players choose one under "Board". */
export const VARIANT_RULES = {
  easy: { ...CLASSIC_RULES, pegs: 3, symbols: 5 },
  classic: CLASSIC_RULES,
  super: { ...CLASSIC_RULES, pegs: 5, symbols: 8, tries: 12 },
  bulls: { ...CLASSIC_RULES, symbols: 10, repeats: false },
} as const satisfies Record<string, Rules>;
export const NAMED_VARIANTS = ['easy', 'classic', 'super', 'bulls'] as const;
export type NamedVariant = (typeof NAMED_VARIANTS)[number];
export const VARIANTS = [...NAMED_VARIANTS, 'custom'] as const;
export type Variant = (typeof VARIANTS)[number];

export const sameRules = (one: Rules, other: Rules): boolean =>
  RULE_NAMES.every((rule) =>
    rule === 'locks' ? one.locks.join() === other.locks.join() : one[rule] === other[rule],
  );

export const RULE_LIMITS = {
  pegs: { least: 3, most: 6 },
  symbols: { least: 2, most: 10 },
  tries: { least: 4, most: 20 },
} as const;

/** Why these rules cannot be played, or null if they can. */
export function rulesProblem(rules: Rules): Refusal | null {
  for (const name of ['pegs', 'symbols', 'tries'] as const) {
    const { least, most } = RULE_LIMITS[name];
    if (!Number.isInteger(rules[name]) || rules[name] < least || rules[name] > most) {
      return { kind: 'rule-out-of-range', rule: name, least, most };
    }
  }
  if (!rules.repeats && rules.symbols < rules.pegs) {
    return { kind: 'too-few-symbols', pegs: rules.pegs };
  }
  return null;
}
