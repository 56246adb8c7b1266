// What a pass that sorts pixels writes, for the depth test of later passes. See Pixels in render/passes.hpp.
float zone_depth(bool is_sky, bool is_marked) {
    return is_sky ? 0.5 : is_marked ? 1.0 : 0.0;
}
