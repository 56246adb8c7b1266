// A clast's outline is lumpy, and a large one shows darker rind and brighter tears.

in vec2 within;
flat in vec4 emitted;
flat in vec3 reflected;
flat in vec4 outline;

layout(location = 0, index = 0) out vec4 radiance;
layout(location = 0, index = 1) out vec4 cover;

void main() {
    const vec2 lumps =
        sin(vec2(3.1, 2.3) * within.yx + vec2(1.3, -1.7) * within + vec2(40.0, 97.0) * outline.w);
    const float away = length(within + 0.3 * outline.y * lumps);
    const float share = outline.x * clamp(0.5 + 0.5 * (1.0 - away) / outline.z, 0.0, 1.0);
    const float torn = mix(1.0, 1.7 * exp(2.2 * lumps.x * lumps.y - 1.5 * away * away - 0.4), outline.y);
    radiance = share * vec4(torn * emitted.rgb + reflected, emitted.a);
    cover = vec4(share);
}
