/**
 * Makes each drawing when it is first needed, and keeps it. A picture asks for hundreds, for which
 * VueUse's `useMemoize`, with its reactive cache and JSON keys, takes a third of the painting time.
 */
export function kept<Given extends readonly (string | number | boolean)[], Made>(
  make: (...given: Given) => Made,
): (...given: Given) => Made {
  const made = new Map<string, Made>();
  return (...given) => {
    const key = given.join();
    const drawing = made.get(key) ?? make(...given);
    made.set(key, drawing);
    return drawing;
  };
}
