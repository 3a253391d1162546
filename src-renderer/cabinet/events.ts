import type { Device, Intent } from '../model/intent';
import type { DrawnKeyPress } from '../model/presses';

/** With no `device`, the prompts go on naming the one last used. */
export interface CabinetEvents {
  intent: [intent: Intent, device?: Device];
  key: [press: DrawnKeyPress];
}

/** Enter or Space on a button also fires `click`, with a click count of 0. */
export const deviceOf = ({ detail: clicks }: MouseEvent): Device =>
  clicks > 0 ? 'pointer' : 'keyboard';
