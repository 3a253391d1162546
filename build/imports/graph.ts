// Which source file imports which. Paths are relative to the project, with forward slashes.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { parse as parseVue } from 'vue/compiler-sfc';

/** Each file's text, by its path. */
export type Sources = ReadonlyMap<string, string>;
/** An import that leads to no file keeps its path as written, which is no key of the graph. */
export type ImportGraph = ReadonlyMap<string, readonly string[]>;

export function readSources(folders: readonly string[]): Sources {
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) =>
      posix.join(folder, name.replaceAll('\\', '/')),
    ),
  );
  const files = paths.filter((path) => statSync(path).isFile());
  return new Map(files.map((path) => [path, readFileSync(path, 'utf8')]));
}

/** The part of a node that names another file, if it has one. */
function specifierOf(node: ts.Node): ts.Node | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument))
    return node.argument.literal;
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword)
    return node.arguments[0];
  // A worker's script is named in a URL.
  const isUrl =
    ts.isNewExpression(node) && ts.isIdentifier(node.expression) && node.expression.text === 'URL';
  return isUrl ? node.arguments?.[0] : undefined;
}

function specifiersInScript(script: string): string[] {
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    const specifier = specifierOf(node);
    if (specifier && ts.isStringLiteralLike(specifier)) found.push(specifier.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('script.ts', script, ts.ScriptTarget.Latest));
  return found;
}

function specifiersIn(path: string, text: string): string[] {
  if (path.endsWith('.ts')) return specifiersInScript(text);
  if (!path.endsWith('.vue')) return [];
  const { script, scriptSetup } = parseVue(text).descriptor;
  return [script, scriptSetup].flatMap(
    (block) => block?.src ?? specifiersInScript(block?.content ?? ''),
  );
}

/** It counts type imports, re-exports, dynamic imports and workers, and leaves out packages and other folders. */
export function importGraph(sources: Sources): ImportGraph {
  const resolve = (from: string, specifier: string): string => {
    const path = posix.join(posix.dirname(from), specifier.replace(/\?raw$/, ''));
    return [`${path}.ts`, posix.join(path, 'index.ts')].find((file) => sources.has(file)) ?? path;
  };
  const rootOf = (path: string): string | undefined => path.split('/')[0];
  const roots = new Set(Array.from(sources.keys(), rootOf));
  const importsOf = (path: string, text: string): string[] =>
    specifiersIn(path, text)
      .filter((specifier) => specifier.startsWith('.'))
      .map((specifier) => resolve(path, specifier))
      .filter((imported) => roots.has(rootOf(imported)));
  return new Map(Array.from(sources, ([path, text]) => [path, importsOf(path, text)]));
}
