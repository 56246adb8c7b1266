// Halves a picture through four bilinear taps, which weigh each texel alike and so keep its energy.
uniform sampler2D source;

layout(location = 0) out vec4 halved;

void main() {
    const vec2 reach = 1.0 / vec2(textureSize(source, 0));
    const vec2 at = 2.0 * gl_FragCoord.xy * reach;  // exactly two to one, even if a side is odd
    halved = 0.25 * (textureLod(source, at - reach, 0.0) + textureLod(source, at + reach, 0.0) +
                     textureLod(source, at + vec2(reach.x, -reach.y), 0.0) +
                     textureLod(source, at - vec2(reach.x, -reach.y), 0.0));
}
