import { shallowRef } from 'vue';
import { GRADES, STRENGTHS } from '../../../src-shared/engine/game';
import {
  NAMED_VARIANTS,
  RULE_LIMITS,
  rulesProblem,
  VARIANT_NAMES,
  VARIANT_RULES,
  variantOf,
  type Rules,
} from '../../../src-shared/engine/rules';
import type { Mode } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import type { Choices } from '../../../src-shared/modes/dealing';
import type { SetupEntrance } from '../../../src-shared/modes/descriptor';
import { isUnderWay } from '../../../src-shared/modes/tables';
import { range } from '../../../src-shared/numbers';
import { dealFresh } from '../../stores/dealing';
import { useFeedbackStore } from '../../stores/feedback';
import { useNavigationStore } from '../../stores/navigation';
import { backItem, onOff, picker } from '../items';
import { lastChoices, offer, resume, unfinished } from '../new-game';
import { text, type Item } from '../page';
import { capitalised } from '../words';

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

function optionItems(setup: Choices, change: (changes: Partial<Choices>) => void): Item[] {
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

export function openSetup(mode: Mode, { explanation }: SetupEntrance): void {
  const setup = shallowRef(lastChoices(mode));
  const open = unfinished(mode);
  const isKept = open && (isUnderWay(open.game) || mode === 'puzzle');

  useNavigationStore().open(() => {
    const problem = rulesProblem(setup.value.rules);
    const start = (): void =>
      problem ? useFeedbackStore().announce(problem) : offer(dealFresh(setup.value));
    return {
      screen: 'setup',
      title: descriptorOf(mode).name,
      blocks: [problem ? text(problem, 'alert') : text(explanation)],
      items: [
        ...(isKept ? [{ label: 'Go on with your game', choose: () => resume(open) }] : []),
        { label: 'Start', choose: start },
        ...optionItems(setup.value, (changes) => (setup.value = { ...setup.value, ...changes })),
        backItem(),
      ],
    };
  });
}
