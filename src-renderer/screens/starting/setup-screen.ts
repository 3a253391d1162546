import { shallowRef } from 'vue';
import { rulesProblem } from '../../../src-shared/engine/rules';
import type { Mode } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import type { Setup } from '../../../src-shared/modes/dealing';
import type { SetupEntrance } from '../../../src-shared/modes/descriptor';
import { isUnderWay } from '../../../src-shared/modes/tables';
import { lastSetupIn } from '../../../src-shared/play/play-state';
import { backItem } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { dealGame } from './deal-game';
import { unfinished, type StartNeeds } from './enter-game';
import { offerGame, resume } from './offer-game';
import { SETUP_ITEMS } from './setup-items';

export function setupScreen(
  context: StartNeeds,
  mode: Mode,
  { explanation, options }: SetupEntrance,
): Screen {
  const { name, hasClues } = descriptorOf(mode);
  const setup = shallowRef(lastSetupIn(context.play.state, mode));
  const change = (changes: Partial<Setup>): void => {
    setup.value = { ...setup.value, ...changes };
  };
  const waiting = unfinished(context, mode);
  // Clues give the player something to work on before any move is made.
  const isWorthResuming = waiting && (isUnderWay(waiting.game) || hasClues);

  return pageScreen(context, () => {
    const problem = rulesProblem(setup.value.rules);
    const start = (): void => {
      if (problem) context.feedback.announce(problem);
      else offerGame(context, dealGame(context, setup.value));
    };
    return {
      name: 'setup',
      title: name,
      blocks: [problem ? text(problem, 'alert') : text(explanation)],
      items: [
        ...(isWorthResuming
          ? [{ label: 'Go on with your game', choose: () => resume(context, waiting) }]
          : []),
        { label: 'Start', choose: start },
        ...options.flatMap((option) => SETUP_ITEMS[option](setup.value, change)),
        backItem(context),
      ],
    };
  });
}
