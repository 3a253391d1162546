// The items by which the player changes each option of a setup.
import { STRENGTHS } from '../../../src-shared/engine/board';
import { GRADES, type Grade } from '../../../src-shared/engine/puzzle';
import {
  NAMED_VARIANTS,
  RULE_LIMITS,
  VARIANT_RULES,
  variantOf,
  type Rules,
  type Variant,
} from '../../../src-shared/engine/rules';
import type { Setup } from '../../../src-shared/games/game';
import { range } from '../../../src-shared/numbers';
import { capitalised } from '../../../src-shared/words';
import { ROBOTS, VARIANT_NAMES } from '../../model/mode-words';
import type { ChoiceName } from '../choices';
import { onOff, picker } from '../page/items';
import type { Item } from '../screen';
import { sizeWords } from '../words';

type Change = (changes: Partial<Setup>) => void;

export type SetupItems = (setup: Setup, change: Change) => Item[];

const GRADE_NOTES: Record<Grade, string> = {
  easy: 'One row at a time is enough.',
  medium: 'You must compare two rows.',
  hard: 'You must suppose, and test.',
};

/** Strict play goes with any variant, so the picker leaves it as it is. */
export function variantItems({ rules }: Setup, change: Change): Item[] {
  const { repeats, tries, strict } = rules;
  const current = variantOf({ ...rules, strict: false });
  const pick = (variant: Variant): void =>
    change({ rules: { ...(variant === 'custom' ? rules : VARIANT_RULES[variant]), strict } });
  return [
    {
      ...picker<Variant>(
        'board',
        NAMED_VARIANTS,
        current,
        (variant) => VARIANT_NAMES[variant],
        pick,
      ),
      note: `${sizeWords(rules)}, ${repeats ? '' : 'no repeats, '}${tries} tries`,
    },
  ];
}

export function ruleItems({ rules }: Setup, change: Change): Item[] {
  const set = (changes: Partial<Rules>): void => change({ rules: { ...rules, ...changes } });
  const counter = (label: ChoiceName, name: keyof typeof RULE_LIMITS): Item => {
    const { least, most } = RULE_LIMITS[name];
    const options = range(most - least + 1).map((offset) => least + offset);
    return picker(label, options, rules[name], String, (value) => set({ [name]: value }));
  };
  return Object.values({
    pegs: counter('slots', 'pegs'),
    symbols: counter('symbols', 'symbols'),
    repeats: onOff('repeats', rules.repeats, (repeats) => set({ repeats })),
    tries: { ...counter('tries', 'tries'), slides: true },
    strict: onOff('strict', rules.strict, (strict) => set({ strict })),
  } satisfies Record<keyof Rules, Item>);
}

export function gradeItems({ grade }: Setup, change: Change): Item[] {
  const item = picker('grade', GRADES, grade, capitalised, (next) => change({ grade: next }));
  return [{ ...item, note: GRADE_NOTES[grade] }];
}

export function strengthItems({ strength }: Setup, change: Change): Item[] {
  const item = picker('strength', STRENGTHS, strength, capitalised, (next) =>
    change({ strength: next }),
  );
  return [{ ...item, note: ROBOTS[strength].manner }];
}
