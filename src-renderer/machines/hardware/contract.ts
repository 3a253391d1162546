// Drawn hardware shows what it is given, and reports what is clicked.
import type { Mode } from '../../../src-shared/mode-ids';
import type { Intent } from '../../model/intent';
import type { DrawnKeyPress, HeldInput } from '../../model/presses';
import type { PowerState } from '../../model/view';

export interface HardwareProps {
  power: PowerState;
  held: HeldInput;
  /** The mode being played, whose cassette or disk is in the machine. */
  mode: Mode;
}

export interface HardwareEvents {
  intent: [intent: Intent];
  key: [press: DrawnKeyPress];
}
