// The face of the tube, in linear light.

uniform sampler2D phosphor;
uniform sampler2D bloom;
uniform vec2 outputSize;
uniform float curvature;
uniform float cornerRadius;
uniform float scanlines;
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

// The light that one line puts into a pixel that spans `top` to `bottom` of it. Sampling the beam at
// one point would beat against the pixel grid, so it is integrated over the pixel.
vec3 beamOf(vec3 line, float top, float bottom) {
  float depth = min(scanlines, 1.0);
  float strength = max(line.r, max(line.g, line.b));
  // A stronger beam is a wider one.
  float halfWidth = mix(0.4, 0.6, sqrt(dot(line, LUMINANCE))) * (1.0 - 0.25 * max(scanlines - 1.0, 0.0));
  float beam = beamBefore(bottom / halfWidth) - beamBefore(top / halfWidth);
  float band = clamp(bottom, -0.5, 0.5) - clamp(top, -0.5, 0.5);

  // A crest past white would clip and ripple, so the brightest lines spread into their gaps.
  float exposure = 1.0 - 0.3 * depth;
  float crest = (2.0 * beamBefore(0.5 * (bottom - top) / halfWidth) - 1.0) / (bottom - top);
  float room = 1.0 / (exposure * strength * (1.0 + 0.5 * mask) + 0.001) - 1.0;
  return line * exposure * mix(band, beam, clamp(room / max(crest - 1.0, 0.001), 0.0, depth));
}

// No beam reaches past the two lines nearest to a pixel.
vec3 scan(vec2 at, float miss) {
  float lines = float(textureSize(phosphor, 0).y);
  float y = at.y * lines;
  float span = clamp(abs(dFdy(y)), 0.001, 1.0);
  float above = floor(y - 0.5) + 0.5;
  float top = y - above - 0.5 * span;
  vec3 upper = toLinear(lineColour(vec2(at.x, above / lines), miss));
  vec3 lower = toLinear(lineColour(vec2(at.x, (above + 1.0) / lines), miss));
  return (beamOf(upper, top, top + span) + beamOf(lower, top - 1.0, top + span - 1.0)) / span;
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

void main() {
  vec2 flatPoint = vec2(position.x, 1.0 - position.y) * 2.0 - 1.0;
  vec2 bent = flatPoint * (1.0 + curvature * flatPoint.yx * flatPoint.yx);
  vec2 swept = bent / deflection.xy;
  vec2 at = swept * 0.5 + 0.5;
  float pixel = 2.0 / outputSize.y;

  vec3 light = scan(at, misconvergence * swept.x) * phosphorMask();
  light = light * (1.0 - 0.5 * glow) + toLinear(texture(bloom, at).rgb) * glow;
  light = mix(light, vec3(1.0), deflection.w) * deflection.z;
  vec2 lit = smoothstep(-pixel, 2.0 * pixel, deflection.xy - abs(bent));
  light *= lit.x * lit.y;

  float edge = outsideGlass(bent);
  float radius = 0.5 * dot(bent, bent);
  light *= 1.0 - vignette * radius * (0.6 + 0.6 * radius);
  // The phosphor stops short of the glass's rim.
  light *= smoothstep(0.0, 0.03, -edge);

  float coverage = clamp(0.5 - edge / pixel, 0.0, 1.0);
  colour = vec4(toSrgb(clamp(light + roomInGlass(bent), 0.0, 1.0)), 1.0) * coverage;
}
