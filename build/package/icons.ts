import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Resvg } from '@resvg/resvg-js';

export const ICON_SOURCE = 'build/package/icon.svg';
export const ICON_SIZES = [16, 22, 24, 32, 48, 64, 96, 128, 256, 512];

export function writeIcon(path: string, size: number): void {
  const options = {
    fitTo: { mode: 'width', value: size },
    font: { loadSystemFonts: false },
  } as const;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, new Resvg(readFileSync(ICON_SOURCE), options).render().asPng());
}
