// No tube: each pixel of the machine is a block of output pixels, in its exact colour.

uniform sampler2D pixels;
uniform vec2 outputSize;
// The picture's top left corner and its size, in output pixels.
uniform vec4 placement;
uniform float brightness;

out vec4 colour;

void main() {
  vec2 size = vec2(textureSize(pixels, 0));
  vec2 scale = placement.zw / size;
  vec2 at = (vec2(gl_FragCoord.x, outputSize.y - gl_FragCoord.y) - placement.xy) / scale;
  // An output pixel that lies across an edge takes from each side as much as it covers.
  vec2 edge = round(at);
  vec2 texel = edge + clamp((at - edge) * max(scale, 1.0), -0.5, 0.5);
  colour = vec4(textureLod(pixels, withOverscan(texel / size), 0.0).rgb * brightness, 1.0);
}
