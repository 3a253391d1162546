#version 300 es
// The machine's pixels as the phosphor receives them: through a composite signal, into linear light.
precision highp float;

uniform sampler2D pixels;
uniform sampler2D previous;
// Widths in the machine's pixels.
uniform float softness;
uniform float bleed;
// PAL's delay line mixes each line's colour with the line above.
uniform float delayLine;
// NTSC's narrow colour filter makes colour arrive late.
uniform float colourLag;
uniform float afterglow;

in vec2 position;
out vec4 colour;

const vec3 LUMA = vec3(0.299, 0.587, 0.114);

vec3 toLinear(vec3 encoded) {
  vec3 curve = pow((encoded + 0.055) / 1.055, vec3(2.4));
  return mix(encoded / 12.92, curve, step(0.04045, encoded));
}

float bell(float distance, float width) {
  return exp(-0.5 * distance * distance / (width * width));
}

void main() {
  ivec2 size = textureSize(pixels, 0);
  vec2 at = position * vec2(size);
  float lumaWidth = max(softness, 0.15);
  float chromaWidth = max(bleed, lumaWidth);

  vec2 luma = vec2(0.0);
  vec4 chroma = vec4(0.0);
  for (int offset = -2; offset <= 2; offset++) {
    ivec2 texel = clamp(ivec2(at) + ivec2(offset, 0), ivec2(0), size - 1);
    vec3 here = texelFetch(pixels, texel, 0).rgb;
    vec3 above = texelFetch(pixels, ivec2(texel.x, max(texel.y - 1, 0)), 0).rgb;
    vec3 delayed = mix(here, above, delayLine);
    float distance = floor(at.x) + float(offset) + 0.5 - at.x;
    luma += vec2(dot(here, LUMA), 1.0) * bell(distance, lumaWidth);
    chroma += vec4(delayed - dot(delayed, LUMA), 1.0) * bell(distance + colourLag, chromaWidth);
  }

  vec3 light = toLinear(clamp(luma.x / luma.y + chroma.rgb / chroma.a, 0.0, 1.0));
  colour = vec4(max(light, texture(previous, position).rgb * afterglow), 1.0);
}
