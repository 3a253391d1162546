import type { Action } from '../../src-shared/profile/settings';
import { tell } from '../services/bridge';
import { useInputStore } from '../stores/input';
import { usePreferencesStore } from '../stores/preferences';
import { dispatch } from './dispatch';
import { connectedPads, Pad } from './pad';
import { actionOfButton, buttonName, layoutOf } from './pad-buttons';
import { PadPresses } from './pad-presses';

/** A timer costs a third of what polling in each animation frame does. */
const POLL_MS = 16;
const ACTIVITY_REPORT_MS = 30_000;

export function listenToGamepads(): void {
  const input = useInputStore();
  const preferences = usePreferencesStore();
  const pads = new Map<number, Pad>();
  let timer: ReturnType<typeof setInterval> | undefined;
  let reportedAt = -Infinity;

  const presses = new PadPresses((intent) => {
    if (performance.now() - reportedAt > ACTIVITY_REPORT_MS) {
      reportedAt = performance.now();
      tell('padActivity', null);
    }
    dispatch(intent, 'pad');
  });

  function readPad(snapshot: Gamepad, held: Map<Action, number>): void {
    const known = pads.get(snapshot.index);
    const pad = known?.layout === layoutOf(snapshot) ? known : new Pad(snapshot);
    pads.set(snapshot.index, pad);
    const { layout, fireButton } = pad;
    const { directions, buttons, pressed } = pad.read(snapshot);
    if (directions.length + buttons.length > 0) input.usePad(snapshot.index, layout);

    for (const direction of directions) {
      held.set(direction, snapshot.index);
      input.lastPressed = `Stick ${direction}`;
    }
    for (const button of buttons) {
      if (pressed.includes(button)) {
        input.lastPressed = `Pad ${buttonName(layout, button)}`;
        if (input.offerToCapture({ device: 'pad', layout, button, fireButton })) {
          pad.spend(button);
          continue;
        }
      }
      const action = actionOfButton(layout, preferences.current.pads[layout], button);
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
      input.losePads();
    }

    const held = new Map<Action, number>();
    for (const snapshot of snapshots) readPad(snapshot, held);
    input.holdOnPads([...held.keys()]);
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
    input.holdOnPads([]);
  }

  // Pads keep reporting while another window has the focus.
  let focused = document.hasFocus();
  function start(): void {
    if (!focused) return;
    timer ??= setInterval(poll, POLL_MS);
    poll();
  }

  addEventListener('gamepadconnected', start);
  addEventListener('focus', () => {
    focused = true;
    start();
  });
  addEventListener('blur', () => {
    focused = false;
    stop();
  });
  start();
}
