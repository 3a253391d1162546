// What the type checker cannot tell about a catalogue.

/** `path` is such as `common.guesses`. */
export type Message = readonly [path: string, value: unknown];

export function messagesIn(node: unknown, path = ''): Message[] {
  if (typeof node !== 'object' || node === null) return [[path, node]];
  return Object.entries(node).flatMap(([key, child]) =>
    messagesIn(child, path ? `${path}.${key}` : key),
  );
}

/** The names of the arguments that a message takes out of its object. `...` stands for all the rest. */
export function argumentsOf(message: unknown): string[] {
  const names = new Set<string>();
  const spy = new Proxy(
    {},
    {
      get: (_, name) => void names.add(String(name)),
      ownKeys: () => (names.add('...'), []),
    },
  );
  try {
    if (typeof message === 'function') Reflect.apply(message, undefined, [spy]);
  } catch {
    // It has been given no values, but has taken its arguments by now.
  }
  return [...names];
}

/** As in `'id'`, `.field` and `const { field, other } =`. */
const AS_ID_OR_FIELD = /(?<=')[\w-]+(?=')|(?<=\.)\w+|(?<=const \[?\{[\w\s,]*)\w+(?=[\w\s,]*\})/g;

/**
 * A message is used if the source spells its path, or spells the start of it and goes on by some id.
 * Then each later step must be an id or a field somewhere too, unless it is a number.
 */
export function unusedMessages(catalogue: unknown, source: string): string[] {
  const spelled = new Set(
    Array.from(
      source.matchAll(/\b(?:say\s*\.|(?=desktop\.))([\w.\s]*?\w)(?![\w.]|\s+\.)/g),
      ([, path = '']) => path.replace(/\s/g, ''),
    ),
  );
  const named = new Set(source.match(AS_ID_OR_FIELD));
  const isUsed = (steps: string[]): boolean =>
    steps.some(
      (_, last) =>
        spelled.has(steps.slice(0, last + 1).join('.')) &&
        steps.slice(last + 1).every((step) => named.has(step) || /^[\d-]+$/.test(step)),
    );
  const paths = messagesIn(catalogue).map(([path]) => path);
  // As in `say.common.on.length`, the source may go on past a message.
  const isPassed = (path: string): boolean =>
    [...spelled].some((each) => each.startsWith(`${path}.`));
  return paths.filter((path) => !isUsed(path.split('.')) && !isPassed(path));
}
