// Extends the border beyond the picture. At the sides, clamping the texture does that. Above and
// below, the first column is mirrored, so that the border's stripes continue.
vec2 withOverscan(vec2 at) {
  float mirrored = 1.0 - abs(mod(at.y, 2.0) - 1.0);
  return abs(at.y - 0.5) > 0.5 ? vec2(0.0, mirrored) : at;
}

