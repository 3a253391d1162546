// Drawn hardware shows what it is given, and reports what is clicked.
import type { Intent } from '../../model/intent';
import type { PowerState } from '../../model/power';
import type { DrawnKeyPress, HeldInput } from '../../model/presses';

export interface HardwareProps {
  power: PowerState;
  held: HeldInput;
}

export interface HardwareEvents {
  intent: [intent: Intent];
  key: [press: DrawnKeyPress];
}
