// Which source file imports which. Paths are relative to the project, with forward slashes.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { parse as parseVue } from 'vue/compiler-sfc';

/** Each file's text, by its path. */
export type Sources = ReadonlyMap<string, string>;
export type ImportGraph = ReadonlyMap<string, readonly string[]>;

export function readSources(folders: readonly string[]): Sources {
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) =>
      posix.join(folder, name.replaceAll('\\', '/')),
    ),
  );
  const scripts = paths.filter((path) => /\.(ts|vue)$/.test(path));
  return new Map(scripts.map((path) => [path, readFileSync(path, 'utf8')]));
}

function scriptOf(path: string, text: string): string {
  if (!path.endsWith('.vue')) return text;
  const { script, scriptSetup } = parseVue(text).descriptor;
  return `${script?.content ?? ''}\n${scriptSetup?.content ?? ''}`;
}

/** It counts type imports, re-exports and dynamic imports, and leaves out packages. */
export function importGraph(sources: Sources): ImportGraph {
  const resolve = (from: string, specifier: string): string => {
    const path = posix.join(posix.dirname(from), specifier);
    return [`${path}.ts`, `${path}/index.ts`].find((file) => sources.has(file)) ?? path;
  };
  const importsOf = (path: string, text: string): string[] =>
    ts
      .preProcessFile(scriptOf(path, text))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => resolve(path, fileName));
  return new Map(Array.from(sources, ([path, text]) => [path, importsOf(path, text)]));
}
