import type { Device, Intent } from '../model/intent';
import type { DrawnKeyPress } from '../model/presses';

/** What the cabinet reports of the player. With no device, the one last used stays in force. */
export interface CabinetEvents {
  intent: [intent: Intent, device?: Device];
  key: [press: DrawnKeyPress];
}

/** A button pressed with Enter or Space reports a click that counts no clicks. */
export const deviceOf = ({ detail: clicks }: MouseEvent): Device =>
  clicks > 0 ? 'pointer' : 'keyboard';
