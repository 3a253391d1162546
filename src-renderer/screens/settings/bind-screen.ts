import { shallowRef } from 'vue';
import {
  MAX_PAD_LAYOUTS,
  type Action,
  type Preferences,
} from '../../../src-shared/profile/settings';
import { accept, refuse, type Result } from '../../../src-shared/result';
import { capitalised } from '../../../src-shared/words';
import { keyName } from '../../input/key-ids';
import { bindKey, isBindable } from '../../input/keys';
import { actionOfButton, bindButton, buttonOfAction, STANDARD } from '../../input/pad-buttons';
import type { RawPress } from '../../model/presses';
import { backItem } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';

export type BindableDevice = RawPress['device'];

/** Waiting for a press must end by itself: the player may hold nothing that can answer. */
const WAIT_SECONDS = 5;

const IF_IN_USE: Record<BindableDevice, string> = {
  keyboard: 'A key in use is taken from its old action.',
  pad: 'A button in use is swapped with this one.',
};

const LONG_LABELS: Partial<Record<Action, string>> = {
  menu: 'Home',
  hint: 'Hint',
  aids: 'Coach',
  repeat: 'Repeat row',
  switch: 'Switch machine',
  fill: 'Fill row',
  hold: 'Hold a slot',
  flag: 'Flag a row',
  layout: 'Switch layout',
};
export const actionLabel = (action: Action): string => LONG_LABELS[action] ?? capitalised(action);

/** The change of preferences that binds the press, or why it cannot be bound. */
function bindingFor(
  { keys, pads }: Preferences,
  action: Action,
  press: RawPress,
): Result<Partial<Preferences>, string> {
  if (press.device === 'keyboard') {
    return isBindable(press.id)
      ? accept({ keys: bindKey(keys, action, press.id) })
      : refuse(`${keyName(press.id)} keeps its meaning.`);
  }

  const { layout, button, fireButton } = press;
  const own = pads[layout];
  // An unmapped stick may have one button in all. Until it has fired with another, this may be it.
  const mayBeOnlyButton =
    layout !== STANDARD &&
    actionOfButton(layout, own, button) === 'fire' &&
    (fireButton ?? button) === button;
  if (mayBeOnlyButton && action !== 'fire') {
    return refuse('That is your fire button. Fire with another one first.');
  }
  const hasNoneToGive = buttonOfAction(layout, own, action) === undefined;
  const owner = actionOfButton(layout, own, button);
  if (layout === STANDARD && (owner === 'fire' || owner === 'erase') && hasNoneToGive) {
    return refuse(`That is your ${owner} button. Give ${owner} another one first.`);
  }
  const others = Object.entries(pads).filter(([name]) => name !== layout);
  const newestOthers = Object.fromEntries(others.slice(-(MAX_PAD_LAYOUTS - 1)));
  return accept({ pads: { ...newestOthers, [layout]: bindButton(layout, own, action, button) } });
}

/** Binds the next key or button to an action. Escape, or a press on another device, cancels. */
export function bindScreen(context: PageNeeds, device: BindableDevice, action: Action): Screen {
  const { navigation, preferences, feedback } = context;
  const refusal = shallowRef('');
  const timer = setTimeout(() => navigation.leave(screen), WAIT_SECONDS * 1000);

  function takePress(press: RawPress): void {
    const cancels =
      press.device !== device || (press.device === 'keyboard' && press.id === 'Escape');
    const binding = cancels ? null : bindingFor(preferences.current, action, press);
    if (binding?.ok === false) {
      refusal.value = binding.reason;
      feedback.announce(binding.reason);
      return;
    }
    if (binding) preferences.change(binding.value);
    navigation.leave(screen);
  }

  const thing = device === 'pad' ? 'button' : 'key';
  const screen: Screen = {
    ...pageScreen(context, () => ({
      name: 'bind',
      takes: device,
      title: actionLabel(action),
      blocks: [
        text(`Press its new ${thing}, or wait ${WAIT_SECONDS} seconds to keep the old one.`),
        refusal.value ? text(refusal.value, 'alert') : text(IF_IN_USE[device], 'quiet'),
      ],
      // Every button would be bound, so with a pad in hand there is nothing to choose.
      items: device === 'pad' && context.input.device === 'pad' ? [] : [backItem(context)],
    })),
    takePress,
    onLeave: () => clearTimeout(timer),
  };
  return screen;
}
