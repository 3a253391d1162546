export interface Rules {
  readonly pegs: number;
  readonly symbols: number;
  /** Whether a symbol may appear twice, in the secret and in guesses alike. */
  readonly repeats: boolean;
  readonly tries: number;
}

export const CLASSIC_RULES: Rules = { pegs: 4, symbols: 6, repeats: true, tries: 10 };

export const RULE_LIMITS = {
  pegs: { least: 3, most: 6 },
  symbols: { least: 2, most: 10 },
  tries: { least: 4, most: 20 },
} as const;

/** Why these rules cannot be played, or null if they can. */
export function rulesProblem(rules: Rules): string | null {
  for (const name of ['pegs', 'symbols', 'tries'] as const) {
    const { least, most } = RULE_LIMITS[name];
    if (!Number.isInteger(rules[name]) || rules[name] < least || rules[name] > most) {
      return `The number of ${name} must be from ${least} to ${most}.`;
    }
  }
  if (!rules.repeats && rules.symbols < rules.pegs) {
    return `Without repeats, ${rules.pegs} pegs need at least ${rules.pegs} symbols.`;
  }
  return null;
}
