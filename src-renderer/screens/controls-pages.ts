import { shallowRef } from 'vue';
import { ACTIONS, MAX_PAD_LAYOUTS, type Action } from '../../src-shared/profile/settings';
import { bindKey, isBindable, keyName, keysFor } from '../input/keys';
import { actionOfButton, bindButton, STANDARD } from '../input/pad-buttons';
import type { RawPress } from '../model/presses';
import type { Block } from '../model/view';
import { useFeedbackStore } from '../stores/feedback';
import { useInputStore } from '../stores/input';
import { useNavigationStore } from '../stores/navigation';
import { usePreferencesStore } from '../stores/preferences';
import { buttonFor } from './control-names';
import { backItem, link } from './items';
import { text, type Page } from './page';
import { currentControls } from './prompts';
import { capitalised } from './words';

type Binder = RawPress['device'];

/** Waiting for a press must end by itself: the player may hold nothing that can answer. */
const CAPTURE_SECONDS = 5;

function labelOf(action: Action): string {
  const labels: Partial<Record<Action, string>> = {
    repeat: 'Repeat row',
    switch: 'Switch machine',
  };
  return labels[action] ?? capitalised(action);
}

/** Binds the press, or returns why it cannot. */
function bind(action: Action, press: RawPress): string | null {
  const { current, change } = usePreferencesStore();
  if (press.device === 'keyboard') {
    if (!isBindable(press.id)) return `${keyName(press.id)} keeps its meaning.`;
    change({ keys: bindKey(current.keys, action, press.id) });
    return null;
  }

  const { layout, button, fireButton } = press;
  const own = current.pads[layout];
  const fires = actionOfButton(layout, own, button) === 'fire';
  if (layout !== STANDARD && action !== 'fire' && fires && (fireButton ?? button) === button) {
    return 'That is your fire button. Fire with another one first.';
  }
  const others = Object.entries(current.pads).filter(([name]) => name !== layout);
  const kept = Object.fromEntries(others.slice(1 - MAX_PAD_LAYOUTS));
  change({ pads: { ...kept, [layout]: bindButton(layout, own, action, button) } });
  return null;
}

function awaitPress(device: Binder, action: Action): void {
  const input = useInputStore();
  const navigation = useNavigationStore();
  const refusal = shallowRef('');
  const thing = device === 'pad' ? 'button' : 'key';
  const page = (): Page => ({
    screen: 'bind',
    title: labelOf(action),
    blocks: [
      text(`Press the new ${thing}, or wait ${CAPTURE_SECONDS} seconds to keep the old one.`),
      text(refusal.value, 'alert'),
    ],
    items: [backItem()],
  });
  const timer = setTimeout(() => navigation.leave(page), CAPTURE_SECONDS * 1000);
  navigation.open(page, () => {
    clearTimeout(timer);
    input.capture = null;
  });

  input.capture = (press) => {
    const cancels =
      press.device !== device || (press.device === 'keyboard' && press.id === 'Escape');
    refusal.value = cancels ? '' : (bind(action, press) ?? '');
    if (refusal.value) useFeedbackStore().announce(refusal.value);
    else navigation.leave(page);
  };
}

function liveInput(): Block {
  const { lastPressed, heldActions } = useInputStore();
  const held = [...heldActions].slice(0, 2).join(', ');
  return {
    kind: 'table',
    rows: [
      ['Last pressed', lastPressed || '-'],
      ['Held now', held || '-'],
    ],
  };
}

function bindingsPage(device: Binder): Page {
  const { keys } = usePreferencesStore().current;
  const boundTo = (action: Action): string | undefined =>
    device === 'pad'
      ? buttonFor(currentControls(), action)
      : keysFor(action, keys).map(keyName).join(', ');
  return {
    screen: device === 'pad' ? 'buttons' : 'keys',
    title: device === 'pad' ? 'Pad buttons' : 'Keys',
    blocks: [liveInput()],
    items: [
      ...ACTIONS.map((action) => ({
        label: labelOf(action),
        value: boundTo(action) || '-',
        choose: () => awaitPress(device, action),
      })),
      backItem(),
    ],
  };
}

export function controlsPage(): Page {
  const { current, change } = usePreferencesStore();
  const isChanged = Object.keys({ ...current.keys, ...current.pads }).length > 0;
  return {
    screen: 'controls',
    title: 'Controls',
    blocks: [
      liveInput(),
      text('The arrows, Enter, Esc and the stick always work, whatever you change.', 'quiet'),
    ],
    items: [
      link('Keys', () => bindingsPage('keyboard')),
      link('Pad buttons', () => bindingsPage('pad')),
      {
        label: 'Reset all',
        value: isChanged ? '' : 'Unchanged',
        choose: () => change({ keys: {}, pads: {} }),
      },
      backItem(),
    ],
  };
}
