// One direction of the bloom: light scattered in the glass.

uniform sampler2D light;
uniform vec2 stride;
// In strides. Were it a constant the loop would be unrolled, and take a software renderer far longer to compile.
uniform float reach;

in vec2 position;
out vec4 colour;

void main() {
  vec4 total = vec4(0.0);
  for (float tap = -reach; tap <= reach; tap++) {
    // A bright core with a long tail.
    float weight = exp(-0.42 * abs(tap));
    total += vec4(toLinear(texture(light, position + stride * tap).rgb), 1.0) * weight;
  }
  colour = vec4(toSrgb(total.rgb / total.a), 1.0);
}
