type CacheKey = string | number | boolean;

/**
 * Caches a function's results. Painting one picture makes hundreds of such calls, and VueUse's
 * `useMemoize`, with its reactive cache and JSON keys, would take a third of the painting time.
 */
export function kept<Given extends readonly CacheKey[], Made>(
  make: (...given: Given) => Made,
  limit = Infinity,
): (...given: Given) => Made {
  const made = new Map<CacheKey | undefined, Made>();
  return (...given) => {
    const key = given.length === 1 ? given[0] : given.join();
    const known = made.get(key);
    if (known !== undefined) return known;
    if (made.size >= limit) made.clear();
    const drawing = make(...given);
    made.set(key, drawing);
    return drawing;
  };
}

/** Several screens' worth. It needs a limit, since times, dates and scores make ever more texts. */
const TEXTS_KEPT = 500;

/** Caches the layout of text, most of which stays the same from one key press to the next. */
export function keptLayout<Skin extends object, Measure extends CacheKey, Made>(
  layOut: (skin: Skin, words: string, measure: Measure) => Made,
): (skin: Skin, words: string, measure: Measure) => Made {
  const bySkin = new WeakMap<Skin, (measure: Measure) => (words: string) => Made>();
  return (skin, words, measure) => {
    const inSkin =
      bySkin.get(skin) ??
      kept((each: Measure) => kept((text: string) => layOut(skin, text, each), TEXTS_KEPT));
    bySkin.set(skin, inSkin);
    return inSkin(measure)(words);
  };
}
