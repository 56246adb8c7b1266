// The shape of the forge: where a ray meets its boxes, and the light that they hide. It needs
// volume_light.glsl.

uniform sampler2D boxes;  // two texels to a SolidBox

const float missed_range = 1e3;  // m

struct Box {
    vec3 low;
    float stuff;  // see masonry.glsl
    vec3 high;
    float variety;  // a burner's number
};

struct Hit {
    float range;
    Box box;
};

struct BoxFace {
    vec3 normal;
    mat2x3 plane;  // across and up it
    vec3 rounded;  // along the normal, but leaning outward near the box's edges
};

int box_count() {
    return textureSize(boxes, 0).y;
}

Box box_number(int index) {
    const vec4 low = texelFetch(boxes, ivec2(0, index), 0);
    const vec4 high = texelFetch(boxes, ivec2(1, index), 0);
    return Box(low.xyz, low.w, high.xyz, high.w);
}

Hit first_hit(vec3 ray) {
    Hit hit = Hit(missed_range, Box(vec3(0.0), 0.0, vec3(0.0), 0.0));
    for (int i = 0; i < box_count(); ++i) {
        const Box box = box_number(i);
        const vec2 span = span_in_box(frame.eye, 1.0 / (ray + 1e-9), box.low, box.high);
        if (span.x > 0.0 && span.x < span.y && span.x < hit.range) hit = Hit(span.x, box);
    }
    return hit;
}

BoxFace face_at(Box box, vec3 place) {
    const vec3 east = vec3(1.0, 0.0, 0.0);
    const vec3 north = vec3(0.0, 1.0, 0.0);
    const vec3 up = vec3(0.0, 0.0, 1.0);
    const float edge_radius = 0.012;  // m
    const float flatness = 0.3;       // the weight of the face's own normal

    const vec3 from_middle = place - 0.5 * (box.low + box.high);
    const vec3 from_edge = 0.5 * (box.high - box.low) - abs(from_middle);
    const vec3 axis = from_edge.z <= min(from_edge.x, from_edge.y) ? up
                      : from_edge.x < from_edge.y                  ? east
                                                                   : north;
    const vec3 normal = sign(from_middle) * axis;
    const mat2x3 plane = {normal.x != 0.0 ? north : east, normal.z != 0.0 ? north : up};
    const vec3 outward = sign(from_middle) * (1.0 - smoothstep(0.0, edge_radius, from_edge));
    return BoxFace(normal, plane, outward + flatness * normal);
}

// How much of a wide light gets past a box, judged by how near its middle ray comes to passing through.
float past_box(vec3 from, Lamp lamp, Box box) {
    const float depth_for_chord = 0.35;  // how deep a ray is taken to go, for each metre of it in the box
    const vec2 span = span_in_box(from, 1.0 / (lamp.direction + 1e-9), box.low, box.high);
    const float middle = 0.5 * (span.x + span.y);
    const vec3 nearest = from + middle * lamp.direction;
    const vec3 outside = max(box.low - nearest, nearest - box.high);
    const float blur = middle * lamp.radius / lamp.range;
    const float inside = span.x < span.y ? depth_for_chord * (span.y - span.x) : -length(max(outside, 0.0));
    return min(span.x, span.y) > 0.0 && middle < lamp.range ? ramp(blur, -blur, inside) : 1.0;
}

// Ambient occlusion: a box in front of a face takes from its open share, the more so the nearer and taller it
// is.
void occlude_by_box(inout float open, vec3 place, vec3 normal, Box box) {
    const float probe_height = 0.05;  // m off the face
    const float least_height = 0.01;  // m, so that no box hides its own face
    const float hidden_at_foot = 0.5;
    const float reach = 0.3;  // of the box's height
    const vec3 to_box = clamp(place + probe_height * normal, box.low, box.high) - place;
    if (dot(to_box, normal) > least_height)
        open *= 1.0 - hidden_at_foot * exp(-length(to_box) / (reach * (box.high.z - box.low.z)));
}
