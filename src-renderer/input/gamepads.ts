import { watch, type Ref } from 'vue';
import type { Action } from '../../src-shared/profile/settings';
import type { Point } from '../model/framebuffer';
import type { Intent } from '../model/intent';
import { say } from '../model/say';
import { CENTRED, Dial, isAiming, pushOf, rightStickOf } from './dial';
import { connectedPads, Pad, type PadReading } from './pad';
import { actionOfButton, buttonName } from './pad-buttons';
import { PadPresses } from './pad-presses';
import { PadSeats, type PadUse } from './pad-seats';
import type { InputLink } from './receiver';

/** A timer costs a third of what polling in each animation frame does. */
const POLL_MS = 16;
const ACTIVITY_REPORT_MS = 30_000;
/** The prompts switch to another pad only after this pause, so Steam Input's copy of a pad never takes over. */
const HANDOVER_MS = 250;

interface Polled extends PadReading, PadUse {
  readonly pad: Pad;
  readonly stick: Point;
}

/** `onActivity` is called now and then while a pad is in use. */
export function listenToGamepads(
  { receiver, monitor, bindings, seating }: InputLink,
  isFocused: Readonly<Ref<boolean>>,
  onActivity: () => void,
): void {
  const pads = new Map<number, Pad>();
  let timer: ReturnType<typeof setInterval> | undefined;
  let reportedAt = -Infinity;
  let lastUsed = { index: -1, usedAt: -Infinity };
  const isListening = (): boolean => isFocused.value && bindings().gamepads;

  function emit(intent: Intent): void {
    if (performance.now() - reportedAt > ACTIVITY_REPORT_MS) {
      reportedAt = performance.now();
      onActivity();
    }
    receiver.dispatch(intent, 'pad');
  }
  const presses = new PadPresses(emit);
  const dial = new Dial(emit);
  const seats = new PadSeats(seating);

  function noteUse(index: number, { layout, make }: Pad): void {
    const now = performance.now();
    if (index !== lastUsed.index && now - lastUsed.usedAt < HANDOVER_MS) return;
    lastUsed = { index, usedAt: now };
    monitor.notePad(index, layout, make);
  }

  function readPad(snapshot: Gamepad): Polled {
    const pad = pads.get(snapshot.index) ?? new Pad(snapshot);
    pads.set(snapshot.index, pad);
    const reading = pad.read(snapshot);
    const stick = rightStickOf(snapshot);
    const hasButtonDown = reading.buttons.length > 0;
    const isActive = hasButtonDown || reading.directions.length > 0 || isAiming(stick);
    return { ...reading, index: snapshot.index, pad, stick, isActive, hasButtonDown };
  }

  function takeReading(polled: Polled, held: Map<Action, number>): void {
    const { index, pad, directions, buttons, pressed, isActive } = polled;
    const { layout, make, fireButton } = pad;
    if (isActive) noteUse(index, pad);

    for (const direction of directions) {
      held.set(direction, index);
      monitor.notePress(() => say.keys.pressed.stick[direction]);
    }
    for (const button of buttons) {
      if (pressed.includes(button)) {
        monitor.notePress(() => say.keys.pressed.button({ name: buttonName(make, button) }));
        if (receiver.offerPress({ device: 'pad', layout, button, fireButton })) {
          pad.ignore(button);
          continue;
        }
      }
      const action = actionOfButton(layout, bindings().pads[layout], button);
      if (action) held.set(action, index);
      if (action === 'fire') pad.fireButton = button;
    }
  }

  function unplug(index: number): void {
    pads.delete(index);
    seats.unplug(index);
    forgetPresses();
    if (index === lastUsed.index) lastUsed.usedAt = -Infinity;
  }

  function poll(): void {
    const snapshots = connectedPads();
    for (const [index, { id }] of pads)
      if (!snapshots.some((pad) => pad.index === index && pad.id === id)) unplug(index);
    if (snapshots.length === 0) {
      stop();
      monitor.noteNoPads();
      return;
    }

    const polled = snapshots.map(readPad);
    const admitted = seats.admittedOf(polled, performance.now());
    monitor.notePadInTurn(seats.padInTurn);
    const held = new Map<Action, number>();
    for (const each of admitted) takeReading(each, held);
    monitor.holdOnPads([...held.keys()]);
    presses.update(held, performance.now());
    // Steam Input reports a pad twice, so take the stick that is pushed furthest.
    const [stick = CENTRED] = admitted
      .map((each) => each.stick)
      .sort((a, b) => pushOf(b) - pushOf(a));
    dial.update(stick);
  }

  function forgetPresses(): void {
    presses.cancel();
    dial.cancel();
    for (const pad of pads.values()) pad.forget();
  }

  function stop(): void {
    clearInterval(timer);
    timer = undefined;
    reportedAt = -Infinity;
    forgetPresses();
    monitor.holdOnPads([]);
    monitor.notePadInTurn('any');
  }

  function start(): void {
    // Pads keep reporting while another window has the focus.
    if (!isListening()) return;
    timer ??= setInterval(poll, POLL_MS);
    poll();
  }

  addEventListener('gamepadconnected', start);
  // Two pads of one make can change places while nothing is polling them.
  addEventListener('gamepaddisconnected', ({ gamepad }) => unplug(gamepad.index));
  watch(isListening, (listens) => (listens ? start() : stop()), { immediate: true });
}
