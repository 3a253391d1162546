import { shallowRef } from 'vue';
import type { Setup } from '../../../src-shared/engine/deal';
import { GRADES, isUnderWay, STRENGTHS, type Mode } from '../../../src-shared/engine/game';
import {
  NAMED_VARIANTS,
  variantOf,
  VARIANT_RULES,
  RULE_LIMITS,
  rulesProblem,
  type Rules,
} from '../../../src-shared/engine/rules';
import { range } from '../../../src-shared/numbers';
import { completeSetup, dealFresh } from '../../stores/dealing';
import { useFeedbackStore } from '../../stores/feedback';
import { useNavigationStore } from '../../stores/navigation';
import { backItem, onOff, picker } from '../items';
import { VARIANT_NAMES, MODE_NAMES } from '../mode-names';
import { lastChoices, offer, resume, unfinished } from '../new-game';
import { text, type Item } from '../page';
import { capitalised } from '../words';

type SetUpMode = Exclude<Mode, 'classic' | 'daily'>;

const EXPLANATIONS: Record<SetUpMode, string> = {
  boards: 'Pick a board, or change any rule to make your own.',
  puzzle: 'A few marked rows leave exactly one code. You have one guess.',
  'machine-breaks': 'Think of a code. The machine guesses, and you give the marks.',
  devious: 'The machine holds no code. It answers so as to keep the most codes alive.',
  'set-code': 'Set a hidden code for a friend to break, here or from its game code.',
};
const GRADE_NOTES = {
  easy: 'One row gives a lot away.',
  medium: 'No row gives much away.',
  hard: 'Every row says very little.',
};
const STRENGTH_NOTES = {
  simple: 'Tries the first code that fits',
  clever: 'Plans for the worst marks.',
  perfect: 'Unbeatable on Classic.',
};

function boardPicker(rules: Rules, set: (rules: Rules) => void): Item {
  const { pegs, symbols, repeats, tries } = rules;
  const current = variantOf({ ...rules, strict: false });
  const choose = (board: typeof current): void =>
    set({ ...(board === 'custom' ? rules : VARIANT_RULES[board]), strict: rules.strict });
  const note = `${pegs} of ${symbols}, ${repeats ? '' : 'no repeats, '}${tries} tries`;
  return {
    ...picker<typeof current>(
      'Board',
      NAMED_VARIANTS,
      current,
      (board) => VARIANT_NAMES[board],
      choose,
    ),
    note,
  };
}

function ruleItems(rules: Rules, set: (rules: Rules) => void): Item[] {
  const number = (name: keyof typeof RULE_LIMITS): Item => {
    const { least, most } = RULE_LIMITS[name];
    const options = range(most - least + 1).map((offset) => least + offset);
    return picker(
      name === 'pegs' ? 'Code length' : capitalised(name),
      options,
      rules[name],
      String,
      (value) => set({ ...rules, [name]: value }),
    );
  };
  return [
    number('pegs'),
    number('symbols'),
    onOff('Repeats', rules.repeats, (repeats) => set({ ...rules, repeats })),
    { ...number('tries'), slides: true },
    {
      ...onOff('Strict', rules.strict, (strict) => set({ ...rules, strict })),
      note: 'Guesses must fit all marks.',
    },
  ];
}

function optionItems(setup: Setup, change: (changes: Partial<Setup>) => void): Item[] {
  const { mode, rules, grade, strength } = setup;
  const setRules = (next: Rules): void => change({ rules: next });
  if (mode === 'puzzle')
    return [
      {
        ...picker('Grade', GRADES, grade, capitalised, (next) => change({ grade: next })),
        note: GRADE_NOTES[grade],
      },
    ];
  const strengths = {
    ...picker('Strength', STRENGTHS, strength, capitalised, (next) => change({ strength: next })),
    note: STRENGTH_NOTES[strength],
  };
  return [
    boardPicker(rules, setRules),
    ...(mode === 'boards' ? ruleItems(rules, setRules) : []),
    ...(mode === 'machine-breaks' ? [strengths] : []),
  ];
}

export function openSetup(mode: SetUpMode): void {
  const setup = shallowRef(completeSetup(lastChoices(mode)));
  const open = unfinished(mode);
  const isKept = open && (isUnderWay(open.game) || mode === 'puzzle');

  useNavigationStore().open(() => {
    const problem = rulesProblem(setup.value.rules);
    const start = (): void =>
      problem ? useFeedbackStore().announce(problem) : offer(dealFresh(setup.value));
    return {
      screen: 'setup',
      title: MODE_NAMES[mode],
      blocks: [problem ? text(problem, 'alert') : text(EXPLANATIONS[mode])],
      items: [
        ...(isKept ? [{ label: 'Go on with your game', choose: () => resume(open) }] : []),
        { label: 'Start', choose: start },
        ...optionItems(setup.value, (changes) => (setup.value = { ...setup.value, ...changes })),
        backItem(),
      ],
    };
  });
}
