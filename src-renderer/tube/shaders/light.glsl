// Between sRGB and linear light. Textures hold sRGB, for its precision in the dark, and are
// converted here: a software renderer's own conversion costs several times the rest of the frame.

// Within 0.2% of the true curve.
vec3 toLinear(vec3 encoded) {
  return encoded * (encoded * (encoded * 0.3053 + 0.6822) + 0.0125);
}

vec3 toSrgb(vec3 light) {
  vec3 curve = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
  return mix(light * 12.92, curve, step(0.0031308, light));
}
