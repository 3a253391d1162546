// What each pad button means, and what is printed on it.
import {
  ACTIONS,
  MAX_PAD_NAME_LENGTH,
  type Action,
  type Bindings,
} from '../../src-shared/profile/settings';
import { say } from '../model/say';

export const STANDARD = 'standard';

const STANDARD_BUTTONS: Bindings<number> = {
  fire: 0,
  erase: 1,
  hint: 2,
  repeat: 3,
  notes: 4,
  'close-up': 5,
  aids: 6,
  fill: 7,
  switch: 8,
  menu: 9,
  hold: 10,
  flag: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** All standard pads share one set of bindings; each unmapped model has its own. */
export const layoutOf = (pad: Pick<Gamepad, 'mapping' | 'id'>): string =>
  pad.mapping === STANDARD ? STANDARD : `pad ${pad.id}`.toLowerCase().slice(0, MAX_PAD_NAME_LENGTH);

/** A player's own binding wins over any default but fire, without which the pad could choose nothing. */
function buttonsFor(layout: string, own: Bindings<number> = {}): Bindings<number> {
  if (layout !== STANDARD) return own;
  if (Object.keys(own).length === 0) return STANDARD_BUTTONS;
  const isFree = (button: number): boolean => !Object.values(own).includes(button);
  const kept = Object.entries(STANDARD_BUTTONS).filter(
    ([action, button]) => action === 'fire' || isFree(button),
  );
  return { ...Object.fromEntries(kept), ...own };
}

/** An unmapped stick's one button may have any number, so there every unbound button fires. */
export function actionOfButton(
  layout: string,
  own: Bindings<number> | undefined,
  button: number,
): Action | null {
  const bound = buttonsFor(layout, own);
  const action = ACTIONS.find((candidate) => bound[candidate] === button);
  return action ?? (layout === STANDARD ? null : 'fire');
}

/** The button that `actionOfButton` takes for this action, if one is bound to it. */
export function buttonOfAction(
  layout: string,
  own: Bindings<number> | undefined,
  action: Action,
): number | undefined {
  const button = buttonsFor(layout, own)[action];
  return button !== undefined && actionOfButton(layout, own, button) === action
    ? button
    : undefined;
}

/** If another action has this button, the two actions swap buttons. */
export function bindButton(
  layout: string,
  own: Bindings<number> | undefined,
  action: Action,
  button: number,
): Bindings<number> {
  const bound = buttonsFor(layout, own);
  const exchanged = Object.entries(bound)
    .map(([name, held]) => [name, held === button ? bound[action] : held] as const)
    .filter(([, held]) => held !== undefined);
  return { ...Object.fromEntries(exchanged), [action]: button };
}

/** In the order of the standard mapping's buttons: bottom, right, left, top, and so on. Those in lower case are in the catalogue. */
const NAMES = {
  generic: 'A B X Y L1 R1 L2 R2 Select Start L3 R3 up down left right Home',
  xbox: 'A B X Y LB RB LT RT Select Start LS RS up down left right Xbox',
  sony: 'cross circle square triangle L1 R1 L2 R2 Share Options L3 R3 up down left right PS',
  nintendo: 'B A Y X L R ZL ZR minus plus LS RS up down left right Home',
  unmapped: '',
};
export type PadMake = keyof typeof NAMES;

/** USB vendor numbers. Windows gives none for an XInput pad. */
const MAKES: readonly (readonly [RegExp, PadMake])[] = [
  [/\b054c\b/i, 'sony'],
  [/\b057e\b/i, 'nintendo'],
  [/\b045e\b|xinput/i, 'xbox'],
];

export function makeOf({ id, mapping }: Pick<Gamepad, 'id' | 'mapping'>): PadMake {
  if (mapping !== STANDARD) return 'unmapped';
  const withoutProduct = id.replace(/product: \w+/i, '');
  return MAKES.find(([vendor]) => vendor.test(withoutProduct))?.[1] ?? 'generic';
}

export function buttonName(make: PadMake, button: number): string {
  const name = NAMES[make].match(/\S+/g)?.[button];
  if (!name) return say.keys.numberedButton({ button: button + 1 });
  return new Map(Object.entries(say.keys.buttons)).get(name) ?? name;
}
