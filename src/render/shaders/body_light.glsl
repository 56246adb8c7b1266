// The shadows of rocks and trees. Their texture holds how far they reach towards the key light.

// Across the ball from -1 to 1, and towards the light from 0 up, in its radii.
vec3 in_body_light(vec3 place) {
    const vec3 nearly_up = vec3(1e-4, 0.0, 1.0);  // so that a light overhead has a side too
    const float reach_of_middle = 8.0;            // radii; a reach of 0 stands for no shadow
    const vec3 ball_middle = frame.body_ball.xyz;
    const float ball_radius = frame.body_ball.w;
    const vec3 aside = normalize(cross(frame.key, nearly_up));
    const mat3 light_axes = mat3(aside, cross(aside, frame.key), frame.key);
    return (place - ball_middle) * light_axes / ball_radius + vec3(0.0, 0.0, reach_of_middle);
}
