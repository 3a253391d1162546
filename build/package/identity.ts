import { readFileSync } from 'node:fs';

interface Manifest {
  readonly name: string;
  readonly productName: string;
  readonly desktopName: string;
  readonly version: string;
  readonly description: string;
  readonly author: string;
  readonly license: string;
  readonly main: string;
}

const { name, productName, desktopName, version, description, author, license, main } = JSON.parse(
  readFileSync('package.json', 'utf8'),
) as Manifest;

/** The packaged app's package.json. Everything is bundled, so it has no dependencies. */
export const MANIFEST: Manifest = {
  name,
  productName,
  desktopName,
  version,
  description,
  author,
  license,
  main,
};

export const APP_ID = 'games.codebreakercabinet.CodebreakerCabinet';
export const STAGE = 'dist/stage';
