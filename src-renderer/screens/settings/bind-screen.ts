import { shallowRef } from 'vue';
import {
  MAX_PAD_LAYOUTS,
  type Action,
  type Preferences,
} from '../../../src-shared/profile/settings';
import { accept, refuse, type Result } from '../../../src-shared/result';
import { keyName } from '../../input/key-ids';
import { bindKey, isBindable } from '../../input/keys';
import { actionOfButton, bindButton, buttonOfAction, STANDARD } from '../../input/pad-buttons';
import type { RawPress } from '../../model/presses';
import { say } from '../../model/say';
import { backItem } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Screen } from '../screen';

export type BindableDevice = RawPress['device'];

/** Waiting for a press must end by itself: the player may hold nothing that can answer. */
const WAIT_SECONDS = 5;

/** Why a press cannot be bound. */
type Objection =
  | { readonly kind: 'fixed-key'; readonly id: string }
  | { readonly kind: 'needed-button'; readonly as: 'only' | 'fire' | 'erase' };

const objectionWords = (objection: Objection): string =>
  objection.kind === 'fixed-key'
    ? say.settings.binding.fixedKey({ key: keyName(objection.id) })
    : say.settings.binding.neededButton[objection.as];

const invitation = (device: BindableDevice): string =>
  device === 'pad'
    ? say.settings.binding.pressButton({ seconds: WAIT_SECONDS })
    : say.settings.binding.pressKey({ seconds: WAIT_SECONDS });

/** The change of preferences that binds the press, or why it cannot be bound. */
function bindingFor(
  { keys, pads }: Preferences,
  action: Action,
  press: RawPress,
): Result<Partial<Preferences>, Objection> {
  if (press.device === 'keyboard') {
    return isBindable(press.id)
      ? accept({ keys: bindKey(keys, action, press.id) })
      : refuse({ kind: 'fixed-key', id: press.id });
  }

  const { layout, button, fireButton } = press;
  const own = pads[layout];
  // An unmapped stick may have one button in all. Until it has fired with another, this may be it.
  const mayBeOnlyButton =
    layout !== STANDARD &&
    actionOfButton(layout, own, button) === 'fire' &&
    (fireButton ?? button) === button;
  if (mayBeOnlyButton && action !== 'fire') {
    return refuse({ kind: 'needed-button', as: 'only' });
  }
  const hasNoneToGive = buttonOfAction(layout, own, action) === undefined;
  const owner = actionOfButton(layout, own, button);
  if (layout === STANDARD && (owner === 'fire' || owner === 'erase') && hasNoneToGive) {
    return refuse({ kind: 'needed-button', as: owner });
  }
  const others = Object.entries(pads).filter(([name]) => name !== layout);
  const newestOthers = Object.fromEntries(others.slice(-(MAX_PAD_LAYOUTS - 1)));
  return accept({ pads: { ...newestOthers, [layout]: bindButton(layout, own, action, button) } });
}

/** Binds the next key or button to an action. Escape, or a press on another device, cancels. */
export function bindScreen(context: PageNeeds, device: BindableDevice, action: Action): Screen {
  const { navigation, preferences, feedback } = context;
  const objection = shallowRef<Objection | null>(null);
  const timer = setTimeout(() => navigation.leave(screen), WAIT_SECONDS * 1000);

  function takePress(press: RawPress): void {
    const cancels =
      press.device !== device || (press.device === 'keyboard' && press.id === 'Escape');
    const binding = cancels ? null : bindingFor(preferences.current, action, press);
    if (binding?.ok === false) {
      objection.value = binding.reason;
      feedback.announce(objectionWords(binding.reason));
      return;
    }
    if (binding) preferences.change(binding.value);
    navigation.leave(screen);
  }

  const screen: Screen = {
    ...pageScreen(context, () => ({
      name: 'bind',
      takes: device,
      title: say.settings.commands[action],
      blocks: [
        text(invitation(device)),
        objection.value
          ? text(objectionWords(objection.value), 'alert')
          : text(say.settings.binding.ifInUse[device], 'quiet'),
      ],
      // Every button would be bound, so with a pad in hand there is nothing to choose.
      items: device === 'pad' && context.input.device === 'pad' ? [] : [backItem(context)],
    })),
    takePress,
    onLeave: () => clearTimeout(timer),
  };
  return screen;
}
