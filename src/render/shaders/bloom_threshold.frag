// The part of the light that is brighter than parameters.x, with its hue.
uniform vec4 parameters;
uniform sampler2D mean;

layout(location = 0) out vec4 bright;

void main() {
    const vec3 light = texelFetch(mean, ivec2(gl_FragCoord.xy), 0).rgb;
    const float most = max(light.r, max(light.g, light.b));
    bright = vec4(light * max(most - parameters.x, 0.0) / (most + 1e-9), 0.0);
}
