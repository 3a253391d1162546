import { marksLanding, type Cue } from '../model/cue';
import { endsAfter, type MarksLand } from '../model/landing';
import { connectedPads } from '../input/pad';

const MARK_MS = 45;
const MS_A_TRIUMPH = 200;

interface Pulse extends GamepadEffectParameters {
  /** In milliseconds from the move. */
  readonly at: number;
}

/** A pulse as each mark lands, an exact one on the heavy motor and a near one on the light, and only then any win. */
export function pulsesOf(cue: Cue, marksLand: MarksLand): Pulse[] {
  if (cue.kind !== 'marks') return [];
  const marks = marksLanding(cue).map((mark, place) => ({
    at: marksLand.first + place * marksLand.every,
    duration: MARK_MS,
    strongMagnitude: Number(mark === 'exact'),
    weakMagnitude: Number(mark === 'near'),
  }));
  if (cue.status !== 'won') return marks;
  const at = endsAfter(marksLand, marks.length);
  const duration = MS_A_TRIUMPH * (cue.triumph ?? 1);
  return [...marks, { at, duration, strongMagnitude: 1, weakMagnitude: 1 }];
}

function play(padIndex: number, effect: GamepadEffectParameters): void {
  // The DOM's types promise motors that many pads do not have.
  const pad: Partial<Gamepad> | undefined = connectedPads().find(({ index }) => index === padIndex);
  pad?.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => undefined);
}

/** A new effect replaces the last, even one that is still waiting, so each has a timer of its own. */
export function rumble(padIndex: number, cue: Cue, marksLand: MarksLand): void {
  for (const { at, ...effect } of pulsesOf(cue, marksLand))
    setTimeout(() => play(padIndex, effect), at);
}
