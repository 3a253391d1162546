import { shallowRef, type Ref } from 'vue';
import { rulesProblem } from '../../../src-shared/engine/rules';
import type { Setup } from '../../../src-shared/games/modes';
import type { Mode } from '../../../src-shared/mode-ids';
import type { Needs } from '../context';
import { lastSetup } from './enter-game';

export type ChangeSetup = (changes: Partial<Setup>) => void;

interface ChosenSetup {
  readonly setup: Readonly<Ref<Setup>>;
  readonly change: ChangeSetup;
}

/** The choices on a set-up page. Each is remembered as it is made, unless no game could be played by it. */
export function chosenSetup(context: Needs<'play' | 'preferences'>, mode: Mode): ChosenSetup {
  const { preferences } = context;
  const setup = shallowRef(lastSetup(context, mode));

  function change(changes: Partial<Setup>): void {
    setup.value = { ...setup.value, ...changes };
    const { mode: chosenFor, ...choices } = setup.value;
    if (rulesProblem(choices.rules)) return;
    preferences.change({ setups: { ...preferences.current.setups, [chosenFor]: choices } });
  }

  return { setup, change };
}
