// Thin wrappers over the parts of WebGL that full-screen shaders need.
import type { Size } from '../model/framebuffer';
import light from './shaders/light.glsl?raw';
import vertexShader from './shaders/screen.vert?raw';

type Uniform = number | number[];

export class Texture {
  readonly handle: WebGLTexture;

  constructor(
    protected readonly gl: WebGL2RenderingContext,
    readonly size: Size,
  ) {
    this.handle = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.handle);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, size.width, size.height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  upload(bytes: Uint8ClampedArray): void {
    const { gl, size } = this;
    gl.bindTexture(gl.TEXTURE_2D, this.handle);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      0,
      size.width,
      size.height,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      bytes,
    );
  }
}

/** A texture to draw into. */
export class RenderTarget extends Texture {
  readonly framebuffer: WebGLFramebuffer;

  constructor(gl: WebGL2RenderingContext, size: Size) {
    super(gl, size);
    this.framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.handle, 0);
  }
}

/** One fragment shader, run over a whole target. */
export class ShaderPass {
  private readonly program: WebGLProgram;
  private readonly locations = new Map<string, WebGLUniformLocation | null>();

  constructor(
    private readonly gl: WebGL2RenderingContext,
    fragmentShader: string,
  ) {
    this.program = gl.createProgram();
    const sources = [
      [gl.VERTEX_SHADER, vertexShader],
      [gl.FRAGMENT_SHADER, `#version 300 es\nprecision highp float;\n${light}${fragmentShader}`],
    ] as const;
    const shaders = sources.map(([type, source]) => {
      const shader = gl.createShader(type);
      if (!shader) throw new Error('The WebGL context is lost');
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(this.program, shader);
      return shader;
    });
    gl.linkProgram(this.program);
    if (!gl.getProgramParameter(this.program, gl.LINK_STATUS)) {
      throw new Error(shaders.map((shader) => gl.getShaderInfoLog(shader)).join(''));
    }
  }

  /** A null target is the canvas. */
  run(target: RenderTarget | null, inputs: Record<string, Uniform | Texture>): void {
    const { gl } = this;
    const { width, height } = target?.size ?? gl.canvas;
    gl.bindFramebuffer(gl.FRAMEBUFFER, target?.framebuffer ?? null);
    gl.viewport(0, 0, width, height);
    gl.useProgram(this.program);

    let unit = 0;
    for (const [name, value] of Object.entries(inputs)) {
      const location = this.locate(name);
      if (value instanceof Texture) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, value.handle);
        gl.uniform1i(location, unit++);
      } else if (typeof value === 'number') gl.uniform1f(location, value);
      else if (value.length === 2) gl.uniform2fv(location, value);
      else gl.uniform4fv(location, value);
    }
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  private locate(name: string): WebGLUniformLocation | null {
    if (!this.locations.has(name)) {
      this.locations.set(name, this.gl.getUniformLocation(this.program, name));
    }
    return this.locations.get(name) ?? null;
  }
}
