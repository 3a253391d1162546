/** Runs `work` once the next picture is out, so that it does not hold up the response to a key. */
export function afterNextFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
