import { range, sum } from '../../src-shared/numbers';
import type { Raster } from '../model/framebuffer';
import { projectionOf } from './geometry';
import { RenderTarget, ShaderPass, Texture } from './gl';
import { GAMMA } from './look';
import {
  cornerRadius,
  detailAt,
  pixelsPerLineOf,
  ruledPitchOf,
  type Frame,
  type Painter,
} from './painter';
import blurShader from './shaders/blur.frag?raw';
import overscan from './shaders/overscan.glsl?raw';
import sharpShader from './shaders/sharp.frag?raw';
import signalShader from './shaders/signal.frag?raw';
import tubeShader from './shaders/tube.frag?raw';

const SHADERS = {
  sharp: overscan + sharpShader,
  signal: signalShader,
  blur: blurShader,
  tube: overscan + tubeShader,
  // Three times the texture reads, so only the look that needs them pays.
  wornTube: `#define MISCONVERGED\n${overscan}${tubeShader}`,
};

const BLOOM_SIZE = { width: 100, height: 100 };
const BLOOM_REACH = 5.5;

/** Gaussian blur weights for four neighbouring pixels, centred `at` pixels from the first. */
function spread(width: number, at: number): number[] {
  const weights = range(4).map((pixel) =>
    Math.exp(-0.5 * ((pixel - at) / Math.max(width, 0.1)) ** 2),
  );
  return weights.map((weight) => weight / sum(weights));
}

interface Textures {
  readonly pixels: Texture;
  /** This frame's and the last one's. */
  phosphors: readonly [RenderTarget, RenderTarget];
  readonly bloom: readonly [RenderTarget, RenderTarget];
}

export class WebGlPainter implements Painter {
  private readonly passes = new Map<keyof typeof SHADERS, ShaderPass>();
  private readonly textures = new Map<Raster, Textures>();
  /** The textures used for the last frame. Others hold an old picture, which must not show as afterglow. */
  private lastLit: Textures | null = null;

  constructor(private readonly gl: WebGL2RenderingContext) {}

  draw(frame: Frame): void {
    const { raster, bytes } = frame.pixels;
    const textures = this.texturesFor(raster);
    textures.pixels.upload(bytes);
    if (frame.look.sharp) {
      this.drawSharp(frame, textures);
    } else {
      // Linking waits for the GPU to finish what it has been given, so it all comes before any drawing.
      const face = this.pass(frame.look.misconvergence > 0 ? 'wornTube' : 'tube');
      this.lightPhosphor(frame, textures, this.pass('signal'), this.pass('blur'));
      this.drawTube(frame, textures, face);
    }
    this.lastLit = frame.look.sharp ? null : textures;
  }

  private drawSharp(frame: Frame, textures: Textures): void {
    const { pixels, deflection } = frame;
    const { canvas } = this.gl;
    const { x, y, width, height } = projectionOf(pixels.raster, canvas, frame).placement;
    this.pass('sharp').run(null, {
      pixels: textures.pixels,
      outputSize: [canvas.width, canvas.height],
      placement: [x, y, width, height],
      brightness: deflection.brightness,
    });
  }

  private lightPhosphor(
    { look, signal, afterglow }: Frame,
    textures: Textures,
    composite: ShaderPass,
    blur: ShaderPass,
  ): void {
    const [previous, phosphor] = textures.phosphors;
    textures.phosphors = [phosphor, previous];
    const chromaWidth = Math.max(look.softness, look.bleed);
    // NTSC's narrow colour filter makes colour arrive late.
    const lag = signal === 'ntsc' ? 0.45 * look.bleed : 0;
    composite.run(phosphor, {
      pixels: textures.pixels,
      previous,
      lumaLeft: spread(look.softness, 1.75),
      lumaRight: spread(look.softness, 1.25),
      chromaLeft: spread(chromaWidth, 1.75 - lag),
      chromaRight: spread(chromaWidth, 1.25 - lag),
      delayLine: signal === 'pal' ? 0.3 * look.bleed : 0,
      afterglow: textures === this.lastLit ? afterglow ** (1 / GAMMA) : 0,
    });
    if (look.glow === 0) return;
    const [across, down] = textures.bloom;
    blur.run(across, { light: phosphor, stride: [1 / 200, 0], reach: BLOOM_REACH });
    blur.run(down, { light: across, stride: [0, 1 / 150], reach: BLOOM_REACH });
  }

  private drawTube(frame: Frame, textures: Textures, face: ShaderPass): void {
    const { pixels, look, deflection, isCloseUp } = frame;
    const { width, height } = this.gl.canvas;
    const projection = projectionOf(pixels.raster, { width, height }, frame);
    const { placement, curvature } = projection;
    const pixelsPerLine = pixelsPerLineOf(projection);
    const detail = detailAt(pixelsPerLine * Math.min(1, deflection.height));
    face.run(null, {
      phosphor: textures.phosphors[0],
      bloom: textures.bloom[1],
      outputSize: [width, height],
      placement: [placement.x, placement.y, placement.width, placement.height],
      isCloseUp: isCloseUp ? 1 : 0,
      curvature: [curvature.x, curvature.y],
      cornerRadius: cornerRadius(look),
      scanlines: look.scanlines * detail,
      ruledPitch: ruledPitchOf(projection) ?? 0,
      mask: look.mask * detail,
      maskPitch: 3 * Math.max(1, Math.round(pixelsPerLine / 4.5)),
      glow: look.glow,
      misconvergence: look.misconvergence / pixels.raster.width,
      vignette: look.vignette,
      glare: look.glare,
      deflection: [deflection.width, deflection.height, deflection.brightness, deflection.bleach],
    });
  }

  private pass(name: keyof typeof SHADERS): ShaderPass {
    const pass = this.passes.get(name) ?? new ShaderPass(this.gl, SHADERS[name]);
    this.passes.set(name, pass);
    return pass;
  }

  private texturesFor(raster: Raster): Textures {
    const { gl } = this;
    const pair = (width: number, height: number): [RenderTarget, RenderTarget] => [
      new RenderTarget(gl, { width, height }),
      new RenderTarget(gl, { width, height }),
    ];
    const textures = this.textures.get(raster) ?? {
      pixels: new Texture(gl, raster),
      // Twice as wide, so that a pixel's soft edges have samples of their own.
      phosphors: pair(raster.width * 2, raster.height),
      bloom: pair(BLOOM_SIZE.width, BLOOM_SIZE.height),
    };
    this.textures.set(raster, textures);
    return textures;
  }
}
