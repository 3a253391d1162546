#version 300 es

// From 0 to 1 across the target, with y up.
out vec2 position;

// One triangle that covers the target.
void main() {
  position = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(position * 2.0 - 1.0, 0.0, 1.0);
}
