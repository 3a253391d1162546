// Working out SVG noise at every launch would take longer than drawing the rest of the cabinet, so it
// is baked. Chromium does the baking, since resvg leaves a seam where a tile repeats.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandLine, electronExecutable } from './cabinet';
import { writeEmptyApp } from './empty-window';
import { ProfileFolder } from './profile-folder';
import { Unattended } from './unattended';

const FOLDER = 'src-renderer/cabinet/textures';

export async function bakeTextures(): Promise<void> {
  const scratch = new ProfileFolder();
  const app = new Unattended(
    electronExecutable(),
    commandLine(scratch, [], writeEmptyApp(scratch.path)),
  );
  const page = await app.attach();
  await page.waitForSelector('main');
  for (const name of readdirSync(FOLDER).filter((file) => file.endsWith('.svg'))) {
    const png = await page.evaluate(
      async (svg) => {
        const image = Object.assign(new Image(), {
          src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
        });
        await image.decode();
        const { width, height } = image;
        const canvas = Object.assign(document.createElement('canvas'), { width, height });
        canvas.getContext('2d')?.drawImage(image, 0, 0);
        return canvas.toDataURL().replace(/^.*,/, '');
      },
      readFileSync(join(FOLDER, name), 'utf8'),
    );
    writeFileSync(join(FOLDER, name.replace(/svg$/, 'png')), png, 'base64');
  }
  await app.stop();
  scratch.remove();
}
