// Only the place is kept. Materials are found once for each pixel afterwards, however small the triangles.
in vec3 place;

layout(location = 0) out vec4 position;

void main() {
    position = vec4(place, 1.0);
}
