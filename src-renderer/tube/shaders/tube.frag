// The face of the tube, in linear light.

uniform sampler2D phosphor;
uniform sampler2D bloom;
uniform vec2 outputSize;
// The picture's top left corner and its size on a flat glass, in output pixels.
uniform vec4 placement;
uniform bool isCloseUp;
uniform vec2 curvature;
uniform float cornerRadius;
uniform float scanlines;
// Output rows from one ruled scanline to the next, or 0 to follow the picture's lines: see painter.ts.
uniform float ruledPitch;
uniform float mask;
// Output pixels from one red stripe to the next.
uniform float maskPitch;
uniform float glow;
uniform float misconvergence;
uniform float vignette;
uniform float glare;
// Width, height, brightness and bleach: see deflection.ts.
uniform vec4 deflection;

in vec2 position;
out vec4 colour;

const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

// The share of a bell-shaped beam that lies before `t` half-widths from its centre.
float beamBefore(float t) {
  float s = clamp(t * 0.5 + 0.5, 0.0, 1.0);
  return s * s * s * (s * (s * 6.0 - 15.0) + 10.0);
}

vec3 lineColour(vec2 at, float miss) {
#ifdef MISCONVERGED
  return vec3(
    texture(phosphor, at + vec2(miss, 0.0)).r,
    texture(phosphor, at).g,
    texture(phosphor, at - vec2(miss, 0.0)).b
  );
#else
  return texture(phosphor, at).rgb;
#endif
}

// The light that one line puts into a pixel that spans `top` to `bottom` of it. Sampling the beam
// at one point would cause moire, so it is integrated over the pixel.
vec3 beamOf(vec3 line, float top, float bottom) {
  float depth = min(scanlines, 1.0);
  float strength = max(line.r, max(line.g, line.b));
  // A stronger beam is a wider one.
  float halfWidth = mix(0.4, 0.6, sqrt(dot(line, LUMINANCE))) * (1.0 - 0.25 * max(scanlines - 1.0, 0.0));
  float beam = beamBefore(bottom / halfWidth) - beamBefore(top / halfWidth);
  float band = clamp(bottom, -0.5, 0.5) - clamp(top, -0.5, 0.5);

  // A peak brighter than white would be clipped, so the brightest lines spread into their gaps.
  float exposure = 1.0 - 0.3 * depth;
  float crest = (2.0 * beamBefore(0.5 * (bottom - top) / halfWidth) - 1.0) / (bottom - top);
  float room = 1.0 / (exposure * strength * (1.0 + 0.5 * mask) + 0.001) - 1.0;
  return line * exposure * mix(band, beam, clamp(room / max(crest - 1.0, 0.001), 0.0, depth));
}

// No beam reaches past the two lines nearest to a pixel. `unscanned` is their light without the gaps.
vec3 scan(vec2 at, float miss, out vec3 unscanned) {
  float lines = float(textureSize(phosphor, 0).y);
  float y = at.y * lines;
  float span = clamp(abs(dFdy(y)), 0.001, 1.0);
  float above = floor(y - 0.5) + 0.5;
  float top = y - above - 0.5 * span;
  vec3 upper = toLinear(lineColour(withOverscan(vec2(at.x, above / lines)), miss));
  vec3 lower = toLinear(lineColour(withOverscan(vec2(at.x, (above + 1.0) / lines)), miss));
  unscanned = mix(lower, upper, clamp((0.5 - top) / span, 0.0, 1.0));

  if (ruledPitch > 0.0) {
    upper = lower = unscanned;
    span = 1.0 / ruledPitch;
    // One row of each ruled scanline lies in the very middle of the gap.
    top = fract(0.5 + floor(outputSize.y - gl_FragCoord.y) * span) - 0.5 * span;
  }
  return (beamOf(upper, top, top + span) + beamOf(lower, top - 1.0, top + span - 1.0)) / span;
}

// Beyond the picture the bloom's edge would smear into streaks, so the border's colour is used there.
vec3 halo(vec2 at, vec3 border) {
  vec2 beyond = abs(at - 0.5) - 0.5;
  return mix(toLinear(texture(bloom, at).rgb), border, smoothstep(0.0, 0.03, max(beyond.x, beyond.y)));
}

// Stripes of red, green and blue, in output pixels and unbent, so that they cannot alias.
vec3 phosphorMask() {
  vec3 phase = fract(floor(gl_FragCoord.x) / maskPitch - vec3(0.0, 1.0, 2.0) / 3.0);
  return 1.0 + mask * (4.0 * abs(phase - 0.5) - 1.0);
}

// Distance outside the glass's rounded rectangle, in half-heights.
float outsideGlass(vec2 bent) {
  vec2 aspect = vec2(outputSize.x / outputSize.y, 1.0);
  vec2 corner = abs(bent) * aspect - aspect + 2.0 * cornerRadius;
  return length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - 2.0 * cornerRadius;
}

// Unlit phosphor is grey, and the glass mirrors a lamp above and to the left.
vec3 roomInGlass(vec2 bent) {
  vec2 fromLamp = (bent - vec2(-0.46, -0.72)) * vec2(1.0, 1.4);
  float sheen = max(1.0 - length(fromLamp), 0.0);
  return vec3(0.85, 0.97, 1.0) * glare * (0.0028 + 0.013 * sheen * sheen);
}

// A 4 by 4 dither of less than half an 8-bit step, which hides banding in smooth gradients.
float dither() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  int crossed = at.x ^ at.y;
  int rank = (crossed & 1) * 8 + (at.y & 1) * 4 + (crossed & 2) + (at.y & 2) / 2;
  return (float(rank) - 7.5) / 16.0 / 255.0;
}

void main() {
  vec2 flatPoint = vec2(position.x, 1.0 - position.y) * 2.0 - 1.0;
  vec2 bent = flatPoint * (1.0 + curvature * flatPoint.yx * flatPoint.yx);
  vec2 at = ((bent / deflection.xy * 0.5 + 0.5) * outputSize - placement.xy) / placement.zw;
  float pixel = 2.0 / outputSize.y;
  // A close-up's glass ends just outside the window, and has no rim to show.
  vec2 onGlass = isCloseUp ? flatPoint * (1.0 - 2.0 * pixel) : bent;
  float edge = isCloseUp ? -1.0 : outsideGlass(bent);

  vec3 unscanned;
  vec3 light = scan(at, misconvergence * clamp(2.0 * at.x - 1.0, -1.0, 1.0), unscanned) * phosphorMask();
  light = light * (1.0 - 0.5 * glow) + halo(at, unscanned) * glow;
  light = mix(light, vec3(1.0), deflection.w) * deflection.z;
  vec2 lit = smoothstep(-pixel, 2.0 * pixel, deflection.xy - abs(onGlass));
  light *= lit.x * lit.y;

  float radius = 0.5 * dot(onGlass, onGlass);
  light *= 1.0 - vignette * radius * (0.6 + 0.6 * radius);
  // The phosphor stops short of the glass's rim.
  light *= smoothstep(0.0, 0.03, -edge);

  float coverage = clamp(0.5 - edge / pixel, 0.0, 1.0);
  colour = vec4(toSrgb(clamp(light + roomInGlass(onGlass), 0.0, 1.0)) + dither(), 1.0) * coverage;
}
