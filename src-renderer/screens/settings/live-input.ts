// What the keys and pads are doing, for a player who is testing them.
import { say } from '../../model/say';
import type { Block } from '../../model/view';
import type { InputPort } from '../context';

/** In characters. */
const HELD_ROOM = 18;

/** The first two, or the first alone if there is no room for both. */
function heldNames({ heldCommands }: InputPort): string {
  const names = [...heldCommands].slice(0, 2).map((command) => say.settings.commands[command]);
  const both = names.join(', ');
  return both.length <= HELD_ROOM ? both : (names[0] ?? '');
}

export const liveInput = (input: InputPort): Block => ({
  kind: 'table',
  rows: [
    [say.settings.controls.lastPressed, input.lastPressed || '-'],
    [say.settings.controls.heldNow, heldNames(input) || '-'],
  ],
});
