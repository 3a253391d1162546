import { offeredRules, variantOf } from '../../../src-shared/engine/offers';
import {
  RULE_LIMITS,
  rulesProblem,
  VARIANTS,
  type Rules,
  type Variant,
} from '../../../src-shared/engine/rules';
import type { Setup } from '../../../src-shared/games/game';
import type { LockId } from '../../../src-shared/lock-ids';
import type { Mode } from '../../../src-shared/mode-ids';
import { range } from '../../../src-shared/numbers';
import { unfinishedIn } from '../../../src-shared/play/play-state';
import { isWorthGoingBackTo } from '../../../src-shared/play/stakes';
import { MODE_LOOKS } from '../../model/mode-looks';
import { say } from '../../model/say';
import type { Block } from '../../model/view';
import type { ChoiceName } from '../choices';
import { backItem, choice, onOff, picker } from '../page/items';
import { text } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { codeName, refusalWords } from '../words';
import { chosenSetup, type ChangeSetup } from './chosen-setup';
import { dealGame } from './enter-game';
import { offerGame, resumeItem, type StartNeeds } from './offer-game';

/** What a mode's page shows, and offers under Start. */
export type SetupPage = (setup: Setup, change: ChangeSetup) => { blocks: Block[]; items: Item[] };

/** Picks among the named boards on which the lock is offered, and any of the player's `own`. */
export function boardPicker(
  rules: Rules,
  change: (changes: { rules: Rules }) => void,
  lock?: LockId,
  own?: Rules,
): Item {
  const rulesOf = (variant: Variant): Rules | null | undefined =>
    variant === 'custom' ? own : offeredRules(variant, lock);
  const offered = VARIANTS.filter(rulesOf);
  const pick = (variant: Variant): void => change({ rules: rulesOf(variant) ?? rules });
  const nameOf = (variant: Variant): string => say.modes.variants[variant];
  return {
    ...picker<Variant>('board', offered, variantOf(rules), nameOf, pick),
    note: say.common.rules(rules),
  };
}

export function ruleItems(rules: Rules, change: (rules: Rules) => void): Item[] {
  const set = (changes: Partial<Rules>): void => change({ ...rules, ...changes });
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
  } satisfies Record<Exclude<keyof Rules, 'locks'>, Item>);
}

function resumeItems(context: StartNeeds, mode: Mode): Item[] {
  const own = unfinishedIn(context.play.state, mode);
  const friends = unfinishedIn(context.play.state, 'friend');
  return [
    ...(own && isWorthGoingBackTo(own) ? [resumeItem(context, 'go-on-game', own)] : []),
    ...(friends?.game.mode === mode
      ? [
          resumeItem(
            context,
            {
              id: 'resume-friend',
              label: say.home.underWay.continueCode({ game: codeName(friends.game) }),
            },
            friends,
          ),
        ]
      : []),
  ];
}

export function setupScreen(context: StartNeeds, mode: Mode, pageOf: SetupPage): Screen {
  const { emblem, under } = MODE_LOOKS[mode];
  const { setup, change: choose } = chosenSetup(context, mode);
  const change = (changes: Partial<Setup>): void => {
    choose(changes);
    const problem = rulesProblem(setup.value.rules);
    if (problem) context.feedback.announce(refusalWords(problem));
  };

  return pageScreen(context, () => {
    const problem = rulesProblem(setup.value.rules);
    const { blocks, items } = pageOf(setup.value, change);
    const underWay = resumeItems(context, mode);
    const start = (): void => {
      if (problem) context.feedback.announce(refusalWords(problem));
      else offerGame(context, dealGame(context, setup.value));
    };
    return {
      name: 'setup',
      theme: under,
      title: say.modes.byId[mode].name,
      emblem,
      blocks: problem ? [text(refusalWords(problem), 'alert')] : blocks,
      items: [
        ...underWay,
        choice(underWay.length > 0 ? 'start-another' : 'start', start),
        ...items,
        backItem(context),
      ],
    };
  });
}
