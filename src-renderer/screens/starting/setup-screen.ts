import { shallowRef } from 'vue';
import { rulesProblem } from '../../../src-shared/engine/rules';
import type { Setup } from '../../../src-shared/games/game';
import type { Mode } from '../../../src-shared/mode-ids';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import { isWorthGoingBackTo } from '../../../src-shared/play/stakes';
import { refusalWords } from '../../../src-shared/refusals';
import { MODE_WORDS } from '../../model/mode-words';
import { backItem, choice } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { codeName } from '../words';
import { dealGame, lastSetup } from './enter-game';
import { offerGame, resumeItem, type StartNeeds } from './offer-game';
import type { SetupItems } from './setup-items';

function resumeItems(context: StartNeeds, mode: Mode): Item[] {
  const own = unfinishedIn(context.play.state, mode);
  const friends = unfinishedIn(context.play.state, 'friend');
  return [
    ...(own && isWorthGoingBackTo(own) ? [resumeItem(context, 'go-on-game', own)] : []),
    ...(friends?.game.mode === mode
      ? [
          resumeItem(
            context,
            { id: 'resume-friend', label: `Go on with ${codeName(friends.game)}` },
            friends,
          ),
        ]
      : []),
  ];
}

export function setupScreen(
  context: StartNeeds,
  mode: Mode,
  explanation: string,
  options: readonly SetupItems[],
): Screen {
  const { name, emblem } = MODE_WORDS[mode];
  const setup = shallowRef(lastSetup(context, mode));
  const change = (changes: Partial<Setup>): void => {
    setup.value = { ...setup.value, ...changes };
    const problem = rulesProblem(setup.value.rules);
    if (problem) context.feedback.announce(refusalWords(problem));
  };

  return pageScreen(context, () => {
    const problem = rulesProblem(setup.value.rules);
    const underWay = resumeItems(context, mode);
    const start = (): void => {
      if (problem) context.feedback.announce(refusalWords(problem));
      else offerGame(context, dealGame(context, setup.value));
    };
    return {
      name: 'setup',
      title: name,
      emblem,
      blocks: [problem ? text(refusalWords(problem), 'alert') : text(explanation)],
      items: [
        ...underWay,
        choice(underWay.length > 0 ? 'start-another' : 'start', start),
        ...options.flatMap((itemsOf) => itemsOf(setup.value, change)),
        backItem(context),
      ],
    };
  });
}
