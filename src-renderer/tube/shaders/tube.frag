#version 300 es
// The face of the tube, in linear light.
precision highp float;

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

const float TAU = 6.2831853;
const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

vec3 toSrgb(vec3 light) {
  vec3 curve = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
  return mix(light * 12.92, curve, step(0.0031308, light));
}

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

// The light that the three nearest lines put into this pixel. Sampling the beam at one point
// would beat against the pixel grid, so it is integrated from the pixel's top to its bottom.
vec3 scan(vec2 at, float miss) {
  float lines = float(textureSize(phosphor, 0).y);
  float y = at.y * lines;
  float span = min(fwidth(y), 1.0);
  float depth = min(scanlines, 1.0);
  float focus = 1.0 - 0.25 * max(scanlines - 1.0, 0.0);

  vec3 light = vec3(0.0);
  for (float offset = -1.0; offset <= 1.0; offset++) {
    float centre = floor(y) + offset + 0.5;
    vec3 line = lineColour(vec2(at.x, centre / lines), miss);
    float top = y - centre - 0.5 * span;
    float bottom = top + span;
    // A stronger beam is a wider one.
    float halfWidth = focus * mix(0.42, 0.6, sqrt(dot(line, LUMINANCE)));
    float beam = beamBefore(bottom / halfWidth) - beamBefore(top / halfWidth);
    float band = clamp(bottom, -0.5, 0.5) - clamp(top, -0.5, 0.5);
    light += line * mix(band, beam, depth);
  }
  // Leaves room for the beam's crest, which would otherwise clip.
  return light / span * (1.0 - 0.2 * depth) * mix(1.0, focus, 0.8);
}

// Stripes of red, green and blue, in output pixels and unbent, so that they cannot alias.
vec3 phosphorMask() {
  vec3 phase = floor(gl_FragCoord.x) / maskPitch - vec3(0.0, 1.0, 2.0) / 3.0;
  return 1.0 + mask * cos(TAU * phase);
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
  light = light * (1.0 - 0.5 * glow) + texture(bloom, at).rgb * glow;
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
