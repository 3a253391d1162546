import { shallowRef, type Ref } from 'vue';
import { rulesProblem } from '../../../src-shared/engine/rules';
import type { Setup } from '../../../src-shared/games/game';
import type { Mode } from '../../../src-shared/mode-ids';
import type { Needs } from '../context';
import { lastSetup } from './enter-game';
import { rememberSetup } from './offer-game';

export type ChangeSetup = (changes: Partial<Setup>) => void;

interface ChosenSetup {
  readonly setup: Readonly<Ref<Setup>>;
  readonly change: ChangeSetup;
}

/** The choices on a set-up page. Each is remembered as it is made, unless no game could be played by it. */
export function chosenSetup(context: Needs<'play' | 'preferences'>, mode: Mode): ChosenSetup {
  const setup = shallowRef(lastSetup(context, mode));

  function change(changes: Partial<Setup>): void {
    setup.value = { ...setup.value, ...changes };
    if (!rulesProblem(setup.value.rules)) rememberSetup(context, setup.value);
  }

  return { setup, change };
}
