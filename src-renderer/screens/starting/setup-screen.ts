import { shallowRef } from 'vue';
import { rulesProblem } from '../../../src-shared/engine/rules';
import type { Mode } from '../../../src-shared/mode-ids';
import { descriptorOf } from '../../../src-shared/modes';
import type { Setup } from '../../../src-shared/modes/dealing';
import type { SetupEntrance } from '../../../src-shared/modes/descriptor';
import { isWorthGoingBackTo } from '../../../src-shared/play/stakes';
import { backItem } from '../page/items';
import { text, type Item } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';
import { codeName } from '../words';
import { dealGame } from './deal-game';
import { friendsGameIn, lastSetup, unfinished, type StartNeeds } from './enter-game';
import { offerGame, resumeItem } from './offer-game';
import { SETUP_ITEMS } from './setup-items';

function resumeItems(context: StartNeeds, mode: Mode): Item[] {
  const own = unfinished(context, mode);
  const friends = friendsGameIn(context, mode);
  return [
    ...(own && isWorthGoingBackTo(own) ? [resumeItem(context, 'Go on with your game', own)] : []),
    ...(friends ? [resumeItem(context, `Go on with ${codeName(friends.game)}`, friends)] : []),
  ];
}

export function setupScreen(
  context: StartNeeds,
  mode: Mode,
  { explanation, options }: SetupEntrance,
): Screen {
  const { name, emblem } = descriptorOf(mode);
  const setup = shallowRef(lastSetup(context, mode));
  const change = (changes: Partial<Setup>): void => {
    setup.value = { ...setup.value, ...changes };
    const problem = rulesProblem(setup.value.rules);
    if (problem) context.feedback.announce(problem);
  };

  return pageScreen(context, () => {
    const problem = rulesProblem(setup.value.rules);
    const underWay = resumeItems(context, mode);
    const start = (): void => {
      if (problem) context.feedback.announce(problem);
      else offerGame(context, dealGame(context, setup.value));
    };
    return {
      name: 'setup',
      title: name,
      emblem,
      blocks: [problem ? text(problem, 'alert') : text(explanation)],
      items: [
        ...underWay,
        { label: underWay.length > 0 ? 'Start another' : 'Start', choose: start },
        ...options.flatMap((option) => SETUP_ITEMS[option](setup.value, change)),
        backItem(context),
      ],
    };
  });
}
