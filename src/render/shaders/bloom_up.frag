// Mixes a level with the blur of all coarser ones. The weights sum to one. parameters: the coarser ones'
// share.
uniform vec4 parameters;
uniform sampler2D source;
uniform sampler2D coarser;

layout(location = 0) out vec4 blurred;

void main() {
    const float coarser_share = parameters.x;
    const vec2 reach = 0.5 / vec2(textureSize(coarser, 0));
    const vec2 at = gl_FragCoord.xy * reach;
    const vec4 wide = textureLod(coarser, at - reach, 0.0) + textureLod(coarser, at + reach, 0.0) +
                      textureLod(coarser, at + vec2(reach.x, -reach.y), 0.0) +
                      textureLod(coarser, at - vec2(reach.x, -reach.y), 0.0);
    blurred = mix(texelFetch(source, ivec2(gl_FragCoord.xy), 0), 0.25 * wide, coarser_share);
}
