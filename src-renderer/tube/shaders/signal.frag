// The machine's pixels as the phosphor receives them, through a composite signal.

uniform sampler2D pixels;
uniform sampler2D previous;
// Blur weights for four neighbouring pixels. Each pixel is drawn as a left and a right half, and
// the right half's four start one pixel later.
uniform vec4 lumaLeft;
uniform vec4 lumaRight;
uniform vec4 chromaLeft;
uniform vec4 chromaRight;
// PAL's delay line mixes each line's colour with the line above.
uniform float delayLine;
// The share of the last frame that still glows, in sRGB and not in linear light.
uniform float afterglow;

in vec2 position;
out vec4 colour;

const vec3 LUMA = vec3(0.299, 0.587, 0.114);

vec3 pixelAt(int x, int y) {
  return texelFetch(pixels, clamp(ivec2(x, y), ivec2(0), textureSize(pixels, 0) - 1), 0).rgb;
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  bool isRight = (at.x & 1) == 1;
  int x = ((at.x + 1) >> 1) - 2;
  mat4x3 near = mat4x3(pixelAt(x, at.y), pixelAt(x + 1, at.y), pixelAt(x + 2, at.y), pixelAt(x + 3, at.y));

  float luma = dot(near * (isRight ? lumaRight : lumaLeft), LUMA);
  vec3 chroma = mix(near * (isRight ? chromaRight : chromaLeft), pixelAt(at.x >> 1, at.y - 1), delayLine);
  vec3 signal = clamp(luma + chroma - dot(chroma, LUMA), 0.0, 1.0);
  colour = vec4(max(signal, texelFetch(previous, at, 0).rgb * afterglow), 1.0);
}
