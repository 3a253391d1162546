// Pictures of many screens on one sheet, each over its name.
import { PNG } from 'pngjs';
import type { LanguageId } from '../../src-shared/languages';
import { MACHINE_IDS } from '../../src-shared/machine-ids';
import { machineById } from '../machines';
import type { Picture } from '../machines/display/picture';
import { Sheet } from '../machines/large/sheet';
import { paint } from '../machines/machine';
import { SKIN } from '../machines/spectrum/skin';
import { Framebuffer, type Rect } from '../model/framebuffer';
import { arriveAt } from './tour';
import { after, LATER } from './views';

export interface Shot {
  readonly name: string;
  readonly picture: Picture;
}

/** In the sheet's pixels. A picture is four by three, as on the tube. */
const SHOT = { width: 560, height: 420 };
const CAPTION_HEIGHT = 24;
const GAP = 12;
const BOOT_MOMENT_MS = 2000;

/** Each stop on every machine in turn. */
export async function shotsOf(stops: readonly string[], language?: LanguageId): Promise<Shot[]> {
  const shots: Shot[] = [];
  for (const name of stops) {
    for (const id of MACHINE_IDS) {
      const { view } = await arriveAt(name, id, language);
      if (view.kind === 'off') throw new Error(`The machine is off at "${name}".`);
      const moment = after(view.kind === 'boot' ? BOOT_MOMENT_MS : LATER);
      shots.push({ name, picture: paint(machineById(id), view, moment) });
    }
  }
  return shots;
}

/** Stretches a part of the picture over a part of the sheet. */
function copy(picture: Picture, from: Rect, sheet: PNG, to: Rect): void {
  const pixels = new Framebuffer(picture.raster);
  picture.drawOn(pixels);
  for (let y = 0; y < to.height; y++) {
    for (let x = 0; x < to.width; x++) {
      const column = from.x + Math.floor((x * from.width) / to.width);
      const line = from.y + Math.floor((y * from.height) / to.height);
      const word = pixels.words[line * picture.raster.width + column] ?? 0;
      sheet.data.writeInt32LE(word, 4 * ((to.y + y) * sheet.width + to.x + x));
    }
  }
}

export function contactSheet(shots: readonly Shot[], across: number): Buffer {
  const pitch = { x: SHOT.width + GAP, y: SHOT.height + CAPTION_HEIGHT + GAP };
  const height = Math.ceil(shots.length / across) * pitch.y;
  const sheet = new PNG({ width: across * pitch.x, height });
  sheet.data.fill(Buffer.from([0, 0, 0, 255]));
  shots.forEach(({ name, picture }, index) => {
    const at = { x: (index % across) * pitch.x, y: Math.floor(index / across) * pitch.y };
    copy(picture, { x: 0, y: 0, ...picture.raster }, sheet, { ...at, ...SHOT });
    const caption = new Sheet(SKIN);
    const { paper } = caption.raster;
    const line = { ...paper, height: CAPTION_HEIGHT / 2 };
    caption.write(name, { ...line, x: 0, y: 0 }, 'plain');
    const under = { x: at.x, y: at.y + SHOT.height, width: 2 * line.width, height: CAPTION_HEIGHT };
    copy(caption, line, sheet, under);
  });
  return PNG.sync.write(sheet);
}
