import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';

const FOLDER = 'src-renderer/cabinet/textures';

/** Working out SVG noise at every launch would take longer than drawing the rest of the cabinet. */
export function bakeTextures(): void {
  for (const name of readdirSync(FOLDER).filter((file) => file.endsWith('.svg'))) {
    const drawing = new Resvg(readFileSync(join(FOLDER, name)));
    writeFileSync(join(FOLDER, name.replace(/svg$/, 'png')), drawing.render().asPng());
  }
}
