// What is printed on a pad's buttons.
import { STANDARD } from './pad-buttons';

/** In the order of the standard mapping's buttons: bottom, right, left, top, and so on. */
const NAMES = {
  generic: 'A B X Y L1 R1 L2 R2 Select Start L3 R3 Up Down Left Right Home',
  xbox: 'A B X Y LB RB LT RT Select Start LS RS Up Down Left Right Xbox',
  sony: 'Cross Circle Square Triangle L1 R1 L2 R2 Share Options L3 R3 Up Down Left Right PS',
  nintendo: 'B A Y X L R ZL ZR Minus Plus LS RS Up Down Left Right Home',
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

export const buttonName = (make: PadMake, button: number): string =>
  NAMES[make].match(/\S+/g)?.[button] ?? `Btn ${button + 1}`;
