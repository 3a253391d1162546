import { ACTIONS, type Action } from '../../../src-shared/profile/settings';
import { keyName } from '../../input/key-ids';
import { keysFor } from '../../input/keys';
import type { Block } from '../../model/view';
import { named } from '../choices';
import type { InputPort } from '../context';
import { buttonFor, controlsOf } from '../control-names';
import { backItem, link, onOff } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { actionLabel, bindScreen, type BindableDevice } from './bind-screen';

const MOST_HELD_SHOWN = 2;

function liveInput({ lastPressed, heldCommands }: InputPort): Block {
  const held = [...heldCommands].slice(0, MOST_HELD_SHOWN).join(', ');
  return {
    kind: 'table',
    rows: [
      ['Last pressed', lastPressed || '-'],
      ['Held now', held || '-'],
    ],
  };
}

function bindingsScreen(context: PageNeeds, device: BindableDevice): Screen {
  const boundTo = (action: Action): string =>
    device === 'pad'
      ? buttonFor(controlsOf(context), action)
      : keysFor(action, context.preferences.current.keys)
          .map((id) => keyName(id, context.input.keyLegends))
          .join(', ');
  const actionItem = (action: Action): Item => ({
    ...link(context, { id: action, label: actionLabel(action) }, () =>
      bindScreen(context, device, action),
    ),
    value: boundTo(action) || '-',
  });
  return pageScreen(context, () => ({
    name: device === 'pad' ? 'buttons' : 'keys',
    title: device === 'pad' ? 'Pad buttons' : 'Keys',
    emblem: 'joystick',
    items: [...ACTIONS.map(actionItem), backItem(context)],
  }));
}

/** A pad cannot switch pads off, since it could not switch them on again. */
function gamepadsItem({ input, preferences }: PageNeeds): Item {
  const item = onOff('gamepads', preferences.current.gamepads, (gamepads) =>
    preferences.change({ gamepads }),
  );
  return input.device === 'pad'
    ? { ...item, adjust: undefined, tone: 'faint', note: 'Change this by keys or mouse.' }
    : { ...item, note: 'Turn off if things drift.' };
}

export function controlsScreen(context: PageNeeds): Screen {
  return pageScreen(context, () => {
    const { current, change } = context.preferences;
    const isChanged =
      Object.keys({ ...current.keys, ...current.pads }).length > 0 || !current.gamepads;
    return {
      name: 'controls',
      title: 'Controls',
      emblem: 'joystick',
      blocks: [
        liveInput(context.input),
        text(
          current.gamepads ? '' : 'Gamepads are off: no stick or button does anything.',
          'alert',
        ),
      ],
      items: [
        link(context, 'keys', () => bindingsScreen(context, 'keyboard')),
        link(context, 'pad-buttons', () => bindingsScreen(context, 'pad')),
        gamepadsItem(context),
        {
          ...named('reset-all'),
          value: isChanged ? '' : 'Unchanged',
          choose: () => change({ keys: {}, pads: {}, gamepads: true }),
        },
        backItem(context),
      ],
    };
  });
}
