import { ACTIONS, type Action } from '../../../src-shared/profile/settings';
import { keyName } from '../../input/key-ids';
import { keysFor } from '../../input/keys';
import { say } from '../../model/say';
import { named } from '../choices';
import { buttonFor, controlsOf } from '../control-names';
import { backItem, link, onOff } from '../page/items';
import { text, type PageNeeds } from '../page/page';
import { pageScreen } from '../page/page-screen';
import type { Item, Screen } from '../screen';
import { bindScreen, type BindableDevice } from './bind-screen';
import { liveInput } from './live-input';

function bindingsScreen(context: PageNeeds, device: BindableDevice): Screen {
  const boundTo = (action: Action): string =>
    device === 'pad'
      ? buttonFor(controlsOf(context), action)
      : keysFor(action, context.preferences.current.keys)
          .map((id) => keyName(id, context.input.keyLegends))
          .join(', ');
  const actionItem = (action: Action): Item => ({
    ...link(context, { id: action, label: say.settings.commands[action] }, () =>
      bindScreen(context, device, action),
    ),
    value: boundTo(action) || '-',
  });
  return pageScreen(context, () => ({
    name: device === 'pad' ? 'buttons' : 'keys',
    title: device === 'pad' ? say.settings.controls.buttonsTitle : say.settings.controls.keysTitle,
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
    ? { ...item, adjust: undefined, tone: 'faint', note: say.settings.controls.padsNoteOnPad }
    : { ...item, note: say.settings.controls.padsNote };
}

export function controlsScreen(context: PageNeeds): Screen {
  return pageScreen(context, () => {
    const { current, change } = context.preferences;
    const isChanged =
      Object.keys({ ...current.keys, ...current.pads }).length > 0 ||
      !current.gamepads ||
      !current.rumble;
    return {
      name: 'controls',
      title: say.settings.controls.title,
      emblem: 'joystick',
      blocks: [
        liveInput(context.input),
        text(current.gamepads ? '' : say.settings.controls.padsAreOff, 'alert'),
      ],
      items: [
        link(context, 'keys', () => bindingsScreen(context, 'keyboard')),
        link(context, 'pad-buttons', () => bindingsScreen(context, 'pad')),
        gamepadsItem(context),
        onOff('rumble', current.rumble, (rumble) => change({ rumble })),
        {
          ...named('reset-all'),
          value: isChanged ? '' : say.settings.controls.unchanged,
          choose: () => change({ keys: {}, pads: {}, gamepads: true, rumble: true }),
        },
        backItem(context),
      ],
    };
  });
}
