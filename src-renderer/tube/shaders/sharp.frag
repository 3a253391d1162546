// No tube: each pixel of the machine is a block of output pixels, in its exact colour.

uniform sampler2D pixels;
uniform vec2 outputSize;
// The picture's top left corner and its size, in output pixels.
uniform vec4 placement;
uniform float brightness;

out vec4 colour;

void main() {
  vec2 size = vec2(textureSize(pixels, 0));
  vec2 at = vec2(gl_FragCoord.x, outputSize.y - gl_FragCoord.y);
  vec2 texel = clamp((at - placement.xy) / placement.zw * size, vec2(0.0), size - 1.0);
  colour = vec4(texelFetch(pixels, ivec2(texel), 0).rgb * brightness, 1.0);
}
