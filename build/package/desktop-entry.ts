// How Linux lists the game, in every language: its desktop entry, and its page in a software shop.
import { readFileSync } from 'node:fs';
import { LANGUAGE_IDS, loadDesktopWords } from '../../src-shared/languages';
import type { Catalogue } from '../../src-shared/languages/catalogue';
import { APP_ID, MANIFEST } from './identity';

type Entry = Catalogue['desktop']['entry'];

/** A line for each language. `tag` is empty for English, which is also shown for all the others. */
async function inEachLanguage(lineOf: (entry: Entry, tag: string) => string): Promise<string> {
  const lines = LANGUAGE_IDS.map(async (language) =>
    lineOf((await loadDesktopWords(language)).desktop.entry, language === 'en' ? '' : language),
  );
  return (await Promise.all(lines)).join('\n');
}

export async function desktopEntry(): Promise<string> {
  const line = (key: string, tag: string, value: string): string =>
    `${key}${tag && `[${tag}]`}=${value}`;
  const comments = await inEachLanguage((entry, tag) => line('Comment', tag, entry.summary));
  const keywords = await inEachLanguage((entry, tag) => line('Keywords', tag, entry.keywords));
  return `[Desktop Entry]
Type=Application
Name=${MANIFEST.productName}
${comments}
Exec=${MANIFEST.name}
Icon=${MANIFEST.name}
Terminal=false
Categories=Game;LogicGame;
${keywords}
StartupWMClass=${MANIFEST.name}
`;
}

function element(name: string, tag: string, text: string): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<${name}${tag && ` xml:lang="${tag}"`}>${escaped}</${name}>`;
}

export async function metainfo(releasedOn: string): Promise<string> {
  const values: Record<string, string> = {
    id: APP_ID,
    version: MANIFEST.version,
    date: releasedOn,
    summaries: await inEachLanguage((entry, tag) => element('summary', tag, entry.summary)),
    descriptions: await inEachLanguage((entry, tag) => element('p', tag, entry.description)),
  };
  const template = readFileSync('build/package/metainfo.xml', 'utf8');
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => values[name] ?? '');
}
