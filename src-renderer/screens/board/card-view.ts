// The printed card beside the tube.
import { triesOf, type Game } from '../../../src-shared/engine/game';
import type { Action } from '../../../src-shared/profile/settings';
import type { Device } from '../../model/intent';
import type { CardView } from '../../model/view';
import { buttonFor, digitRange, keyFor, type Controls } from '../control-names';

type ControlList = CardView['controls'];

const SHORTCUTS: readonly (readonly [Action, string])[] = [
  ['erase', 'Erase'],
  ['repeat', 'Repeat row'],
  ['coach', 'Coach'],
  ['switch', 'Other machine'],
];

const DEVICE_NAMES: Record<Device, string> = {
  keyboard: 'Keyboard',
  pad: 'Gamepad',
  pointer: 'Mouse',
};

/** Those that nothing is bound to are left out. */
const shortcuts = (nameOf: (action: Action) => string): ControlList =>
  SHORTCUTS.map(([action, effect]) => [nameOf(action), effect] as const).filter(([name]) => name);

function controlList(controls: Controls, { rules }: Game, submitsWhenFull: boolean): ControlList {
  const key = (action: Action): string => keyFor(controls, action);
  const button = (action: Action): string => buttonFor(controls, action);
  switch (controls.device) {
    case 'keyboard':
      return [
        [digitRange(rules.symbols), 'Type a symbol'],
        ['Arrows', 'Slot, symbol'],
        [submitsWhenFull ? '4th digit' : key('fire'), 'Guess'],
        ...shortcuts(key),
        [key('menu'), 'Menu'],
      ];
    case 'pad':
      return [
        ['Left, right', 'Slot'],
        ['Up, down', 'Symbol'],
        [button('fire'), 'Guess'],
        ...shortcuts(button),
        [`Hold ${button('fire')}`, 'Menu'],
      ];
    case 'pointer':
      return [
        ['Keys', 'Click to type'],
        ['Slots', 'Click to step'],
        ['Enter, fire', 'Guess'],
        ['Screen', 'Click a choice'],
        ['H key', 'Coach'],
        ['Right-click', 'Menu, back'],
      ];
  }
}

export function cardView(game: Game, controls: Controls, submitsWhenFull: boolean): CardView {
  return {
    pegs: game.rules.pegs,
    tries: triesOf(game),
    device: DEVICE_NAMES[controls.device],
    controls: controlList(controls, game, submitsWhenFull),
  };
}
