// What to press: a key's cap, and a word for what it does. All is in one ink, so it need not keep to cells.
import type { Prompt } from '../../../model/board-view';
import type { Rect } from '../../../model/framebuffer';
import { promptText } from '../../../model/text';
import { bottomOf, CELL_HEIGHT, indented, inset, rightOf, sliceOf } from '../area';
import { linesOf, widest, widthOf } from '../lettering';
import type { Sheet } from '../sheet';
import type { Skin } from '../skin';

/** In pixels. `bare` has no room for caps, and writes their names. */
const SETTINGS = {
  roomy: { above: 4, pitch: 12, hasCaps: true },
  close: { above: 1, pitch: 11, hasCaps: true },
  bare: { above: 0, pitch: CELL_HEIGHT, hasCaps: false },
};
export type CapSetting = keyof typeof SETTINGS;

const CAP = { height: 10, padding: 2, beforeWord: 3 };
const BETWEEN = 6;

interface Tip {
  readonly cap: string;
  readonly words: string;
}

function tipOf(prompt: Prompt, hasCaps: boolean): Tip {
  const [first] = prompt;
  return hasCaps && first?.cap
    ? { cap: first.cap, words: first.text }
    : { cap: '', words: promptText(prompt) };
}

const capWidth = (skin: Skin, { cap }: Tip): number =>
  cap ? widthOf(skin, cap) + 2 * CAP.padding + CAP.beforeWord : 0;

function paintTip(sheet: Sheet, tip: Tip, line: Rect): void {
  const taken = capWidth(sheet.skin, tip);
  const cap = { ...line, width: taken - CAP.beforeWord };
  if (tip.cap) {
    sheet.slab(cap, 'plain');
    sheet.write(tip.cap, inset(cap, CAP.padding, 0), 'ground');
  }
  sheet.write(tip.words, indented(line, taken), 'plain');
}

/** Where a word has no room beside its cap, it stands under it. */
function fitted(skin: Skin, tip: Tip, room: number): Tip[] {
  const isTooWide = capWidth(skin, tip) + widest(skin, tip.words.split(' ')) > room;
  return tip.cap && isTooWide
    ? [
        { ...tip, words: '' },
        { ...tip, cap: '' },
      ]
    : [tip];
}

/** Two to a line where both fit. Gives the room that is left, or null if not all could be shown. */
export function paintKeyCaps(
  sheet: Sheet,
  prompts: readonly Prompt[],
  area: Rect,
  setting: CapSetting,
): Rect | null {
  const { skin } = sheet;
  const { above, pitch, hasCaps } = SETTINGS[setting];
  const height = hasCaps ? CAP.height : CELL_HEIGHT;
  const middle = area.x + (area.width >> 1) + BETWEEN / 2;
  let y = area.y + above - pitch;
  let end = Infinity;
  for (const tip of prompts.flatMap((each) => fitted(skin, tipOf(each, hasCaps), area.width))) {
    const room = area.width - capWidth(skin, tip);
    if (widest(skin, tip.words.split(' ')) > room) return null;
    const width = capWidth(skin, tip) + widthOf(skin, tip.words);
    const second = Math.max(end + BETWEEN, Math.min(middle, rightOf(area) - width));
    if (tip.words && second + width <= rightOf(area)) {
      paintTip(sheet, tip, { x: second, y, width, height });
      end = Infinity;
      continue;
    }
    const [first = '', ...more] = linesOf(skin, tip.words, room);
    y += pitch;
    if (y + more.length * CELL_HEIGHT + height > bottomOf(area)) return null;
    paintTip(sheet, { ...tip, words: first }, { ...area, y, height });
    for (const words of more) {
      y += CELL_HEIGHT;
      sheet.write(words, indented({ ...area, y, height }, capWidth(skin, tip)), 'plain');
    }
    end = more.length > 0 ? Infinity : area.x + width;
  }
  return sliceOf(area, y + height);
}
