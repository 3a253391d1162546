// The conditions under which the picture is measured.
import { FORCING_WEBGL } from '../drive/cabinet';

/** With no flags a machine gets whatever it has, which without a GPU is the 2D path. */
export const RENDERERS = { 'no flags': [], 'WebGL forced': FORCING_WEBGL };

/** Fullscreen is 4K on the benchmarks' own display. */
export const WINDOW_SIZES = { window: [], fullscreen: ['--fullscreen'] };

/** Has every launch compile its shaders, as the first after an install or a new driver does. Returns the flags for that. */
export function coldShaderCache(): string[] {
  // Mesa's cache and NVIDIA's.
  process.env.MESA_SHADER_CACHE_DISABLE = 'true';
  process.env.__GL_SHADER_DISK_CACHE = '0';
  return ['--disable-gpu-shader-disk-cache'];
}
