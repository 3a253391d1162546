import { shallowRef, type Ref } from 'vue';
import type { Size } from '../model/framebuffer';

export interface Viewport extends Size {
  readonly pixelRatio: number;
}

export function useViewport(): Readonly<Ref<Viewport>> {
  const measure = (): Viewport => ({
    width: innerWidth,
    height: innerHeight,
    pixelRatio: devicePixelRatio,
  });
  const viewport = shallowRef(measure());
  addEventListener('resize', () => (viewport.value = measure()));

  // Moving to another monitor can change the ratio without changing the size.
  const watchRatio = (): void => {
    viewport.value = measure();
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', watchRatio, { once: true });
  };
  watchRatio();
  return viewport;
}
