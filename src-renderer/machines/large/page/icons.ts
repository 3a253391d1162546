// The small pictures that stand before the items of a list.
import type { Rect } from '../../../model/framebuffer';
import type { ItemView } from '../../../model/view';
import { CELL_HEIGHT } from '../area';
import type { PageItem } from '../button';
import type { DrawingName } from '../drawings';
import type { Sheet } from '../sheet';

/** The ids of the items that each picture stands for. */
const USES: readonly (readonly [DrawingName, ...string[]])[] = [
  ['bin', 'reset-records', 'reset-all', 'give-up-and-start-another'],
  ['bulb', 'hint', 'help'],
  ['bulge', 'curvature'],
  ['bullseye', 'show-best-guess', 'fire'],
  ['calendar', 'calendar', 'daily'],
  ['cap', 'aids'],
  ['chart', 'export-history', 'review-game'],
  ['cog', 'own-board'],
  ['computer', 'machine', 'keys', 'switch'],
  ['corners', 'fullscreen'],
  ['cup', 'result'],
  ['die', 'game', 'mode', 'symbols', 'fill'],
  ['disk', 'data', 'save-backup'],
  ['duellists', 'suspects'],
  ['east', 'right'],
  ['gamepad', 'rumble', 'gamepads'],
  ['globe', 'language'],
  ['go', 'start', 'start-another', 'play', 'play-today', 'see-today', 'back-to-that-game'],
  ['grid', 'board', 'slots'],
  ['half-moon', 'high-contrast'],
  ['hourglass', 'tries', 'under-way'],
  ['house', 'menu'],
  ['hush', 'mute'],
  ['joystick', 'controls', 'pad-buttons'],
  ['lens', 'close-up', 'codes-that-fit'],
  ['long-nose', 'flag'],
  ['north', 'up'],
  ['padlock', 'lock', 'hold'],
  ['panes', 'layout'],
  ['pencil', 'keep-my-notes', 'notes', 'add'],
  ['power', 'power-off'],
  ['return', 'enter-confirms'],
  ['robot', 'strength'],
  ['sheets', 'paste', 'copy-result', 'repeat', 'repeats'],
  ['snail', 'reduced-motion'],
  ['south', 'down'],
  ['speaker', 'volume'],
  ['stripes', 'scanlines'],
  ['sun', 'glow'],
  ['television', 'picture'],
  ['ticket', 'copy-it'],
  ['undo', 'take-back-last-row', 'take-back-last-marks', 'restore-backup', 'erase'],
  ['warning', 'warnings'],
  ['west', 'left'],
];
const ICONS = new Map(USES.flatMap(([name, ...ids]) => ids.map((id) => [id, name] as const)));

export const ICON_COLUMNS = 2;

export const iconOf = ({ id }: ItemView): DrawingName | undefined => ICONS.get(id);

/** On a dark square to the left of the item's `plate`. `turn` picks its colour from the rainbow. */
export function paintIcon(sheet: Sheet, item: PageItem, plate: Rect, turn = item.index): void {
  const { cellWidth, ground, inks, rainbow } = sheet.skin;
  const name = item.emblem ?? iconOf(item);
  const width = (plate.height / CELL_HEIGHT) * cellWidth;
  const tile = { ...plate, x: plate.x - width, width };
  sheet.fill(tile, [ground]);
  sheet.link(tile, item.intent);
  const ink = item.tone === 'faint' ? inks.faint : rainbow[turn % rainbow.length];
  if (name && ink) sheet.draw(sheet.trueToShape(name), tile, ink);
}
