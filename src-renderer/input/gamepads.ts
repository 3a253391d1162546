import { watch, type Ref } from 'vue';
import type { Action } from '../../src-shared/profile/settings';
import { connectedPads, Pad } from './pad';
import { actionOfButton, buttonName, layoutOf } from './pad-buttons';
import { PadPresses } from './pad-presses';
import type { InputLink } from './receiver';

/** A timer costs a third of what polling in each animation frame does. */
const POLL_MS = 16;
const ACTIVITY_REPORT_MS = 30_000;

/** `onActivity` is called now and then while a pad is in use. */
export function listenToGamepads(
  { receiver, monitor, bindings }: InputLink,
  isFocused: Readonly<Ref<boolean>>,
  onActivity: () => void,
): void {
  const pads = new Map<number, Pad>();
  let timer: ReturnType<typeof setInterval> | undefined;
  let reportedAt = -Infinity;

  const presses = new PadPresses((intent) => {
    if (performance.now() - reportedAt > ACTIVITY_REPORT_MS) {
      reportedAt = performance.now();
      onActivity();
    }
    receiver.dispatch(intent, 'pad');
  });

  function readPad(snapshot: Gamepad, held: Map<Action, number>): void {
    const known = pads.get(snapshot.index);
    const pad = known?.layout === layoutOf(snapshot) ? known : new Pad(snapshot);
    pads.set(snapshot.index, pad);
    const { layout, fireButton } = pad;
    const { directions, buttons, pressed } = pad.read(snapshot);
    if (directions.length + buttons.length > 0) monitor.notePad(snapshot.index, layout);

    for (const direction of directions) {
      held.set(direction, snapshot.index);
      monitor.notePress(`Stick ${direction}`);
    }
    for (const button of buttons) {
      if (pressed.includes(button)) {
        monitor.notePress(`Pad ${buttonName(layout, button)}`);
        if (receiver.offerPress({ device: 'pad', layout, button, fireButton })) {
          pad.spend(button);
          continue;
        }
      }
      const action = actionOfButton(layout, bindings().pads[layout], button);
      if (action) held.set(action, snapshot.index);
      if (action === 'fire') pad.fireButton = button;
    }
  }

  function poll(): void {
    const snapshots = connectedPads();
    const gone = [...pads.keys()].filter((index) => !snapshots.some((pad) => pad.index === index));
    for (const index of gone) pads.delete(index);
    if (gone.length > 0) forgetPresses();
    if (snapshots.length === 0) {
      stop();
      monitor.noteNoPads();
    }

    const held = new Map<Action, number>();
    for (const snapshot of snapshots) readPad(snapshot, held);
    monitor.holdOnPads([...held.keys()]);
    presses.update(held, performance.now());
  }

  function forgetPresses(): void {
    presses.cancel();
    for (const pad of pads.values()) pad.forget();
  }

  function stop(): void {
    clearInterval(timer);
    timer = undefined;
    reportedAt = -Infinity;
    forgetPresses();
    monitor.holdOnPads([]);
  }

  function start(): void {
    // Pads keep reporting while another window has the focus.
    if (!isFocused.value) return;
    timer ??= setInterval(poll, POLL_MS);
    poll();
  }

  addEventListener('gamepadconnected', start);
  watch(isFocused, (focused) => (focused ? start() : stop()), { immediate: true, flush: 'sync' });
}
