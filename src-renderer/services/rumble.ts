import type { Cue } from '../model/cue';
import { connectedPads } from '../input/pad';

const MARK_MS = 45;
const WIN_MS = 450;

/** Exact marks are felt on the heavy motor, near ones on the light. */
function effectOf(cue: Cue): GamepadEffectParameters | null {
  if (cue.kind !== 'marks') return null;
  if (cue.status === 'won') return { duration: WIN_MS, strongMagnitude: 1, weakMagnitude: 1 };
  const { exact = 0, near = 0 } = cue.score;
  if (exact + near === 0) return null;
  return {
    duration: MARK_MS * (exact + near + 1),
    strongMagnitude: exact / cue.pegs,
    weakMagnitude: near / cue.pegs,
  };
}

export function rumble(padIndex: number, cue: Cue): void {
  const effect = effectOf(cue);
  if (!effect) return;
  // The DOM's types promise motors that many pads do not have.
  const pad: Partial<Gamepad> | undefined = connectedPads().find(({ index }) => index === padIndex);
  pad?.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => undefined);
}
