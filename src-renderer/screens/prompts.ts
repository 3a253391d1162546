// Names the controls of the device that was last used.
import type { Action } from '../../src-shared/profile/settings';
import { keyName, keysFor } from '../input/keys';
import { buttonName, buttonsFor, STANDARD } from '../input/pad-buttons';
import { EXACT, NEAR } from '../model/text';
import type { CardView } from '../model/view';
import { useInputStore } from '../stores/input';
import { usePreferencesStore } from '../stores/preferences';

function keyFor(action: Action): string | undefined {
  const [id] = keysFor(action, usePreferencesStore().current.keys);
  return id && keyName(id);
}

export function buttonFor(action: Action): string | undefined {
  const { padLayout } = useInputStore();
  const button = buttonsFor(padLayout, usePreferencesStore().current.pads[padLayout])[action];
  if (action === 'fire' && padLayout !== STANDARD) return 'Fire';
  return button === undefined ? undefined : buttonName(padLayout, button);
}

const symbolKeys = (symbols: number): string => (symbols < 10 ? `1-${symbols}` : '1-9,0');

export function entryPrompts(symbols: number, submitsItself: boolean, verb: string): string[] {
  const [fire = '', erase = 'Erase', menu = ''] = (['fire', 'erase', 'menu'] as const).map(keyFor);
  switch (useInputStore().device) {
    case 'keyboard':
      return submitsItself
        ? [`Type ${symbolKeys(symbols)}. The 4th digit plays.`, `${erase}: erase  ${menu}: menu`]
        : [`Keys ${symbolKeys(symbols)} or arrows set a row`, `${fire}: ${verb}  ${menu}: menu`];
    case 'pad': {
      const button = buttonFor('fire') ?? '';
      return ['Pad ←→ slot, ↑↓ symbol', `${button}: ${verb}  Hold it: menu`];
    }
    case 'pointer':
      return [
        'Click symbols or number keys',
        submitsItself ? 'The last one makes the guess' : `[ Click here to ${verb} ]`,
      ];
  }
}

export function markingPrompts(): string[] {
  const button = buttonFor('fire') ?? '';
  return {
    keyboard: [
      `1 adds ${EXACT}, 2 adds ${NEAR}, 0 erases`,
      `${keyFor('fire') ?? ''}: done  ${keyFor('menu') ?? ''}: menu`,
    ],
    pad: ['Pad ←→ place, ↑↓ mark', `${button}: done  Hold it: menu`],
    pointer: [`Click ${EXACT} or ${NEAR} for each mark`, '[ Click here when done ]'],
  }[useInputStore().device];
}

export function endPrompts(): string[] {
  const button = buttonFor('fire') ?? '';
  return {
    keyboard: ['P plays again', 'X exits'],
    pad: [`${button}: choose`, 'Hold it: menu'],
    pointer: ['Click a choice'],
  }[useInputStore().device];
}

/** What plays the row, in a word or two. */
export const fireName = (): string =>
  (useInputStore().device === 'pad' ? buttonFor('fire') : keyFor('fire')) ?? '';

export function pagePrompt(): string {
  const back = buttonFor('erase');
  return {
    keyboard: `${keyFor('fire') ?? ''}: choose  ${keyFor('menu') ?? ''}: back`,
    pad: `${buttonFor('fire') ?? ''}: choose${back ? `  ${back}: back` : ''}`,
    pointer: 'Click to choose',
  }[useInputStore().device];
}

/** For the printed card. */
export function controlList(
  symbols: number,
  submitsItself: boolean,
): Pick<CardView, 'device' | 'controls'> {
  const EFFECTS = {
    erase: 'Erase',
    repeat: 'Repeat row',
    coach: 'Coach',
    switch: 'Other machine',
  } as const;
  const extras = (nameOf: (action: Action) => string | undefined): [string, string][] =>
    (['erase', 'repeat', 'coach', 'switch'] as const).flatMap((action) => {
      const name = nameOf(action);
      return name ? [[name, EFFECTS[action]]] : [];
    });

  switch (useInputStore().device) {
    case 'keyboard':
      return {
        device: 'Keyboard',
        controls: [
          [symbolKeys(symbols), 'Type a symbol'],
          ['Arrows', 'Slot, symbol'],
          [submitsItself ? '4th digit' : (keyFor('fire') ?? ''), 'Guess'],
          ...extras(keyFor),
          [keyFor('menu') ?? '', 'Menu'],
        ],
      };
    case 'pad':
      return {
        device: 'Gamepad',
        controls: [
          ['Left, right', 'Slot'],
          ['Up, down', 'Symbol'],
          [buttonFor('fire') ?? '', 'Guess'],
          ...extras(buttonFor),
          [`Hold ${buttonFor('fire') ?? ''}`, 'Menu'],
        ],
      };
    case 'pointer':
      return {
        device: 'Mouse',
        controls: [
          ['Keys', 'Click to type'],
          ['Slots', 'Click to step'],
          ['Enter, fire', 'Guess'],
          ['Screen', 'Click a choice'],
          ['H key', 'Coach'],
          ['Right-click', 'Menu, back'],
        ],
      };
  }
}
