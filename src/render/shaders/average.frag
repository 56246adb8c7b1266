// Blends a sample into the mean of those before it. parameters: its share.
uniform vec4 parameters;
uniform sampler2D radiance;

layout(location = 0, index = 0) out vec4 mean;
layout(location = 0, index = 1) out vec4 cover;

void main() {
    mean = parameters.x * texelFetch(radiance, ivec2(gl_FragCoord.xy), 0);
    cover = vec4(parameters.x);
}
