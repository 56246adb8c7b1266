#pragma once

#include "render/passes.hpp"
#include "simulation/world_frame.hpp"

namespace scoria {

/// The time that fountains are drawn at. It is the world's until that runs fast, and then keeps to real time,
/// so that a time-lapse still shows clasts that fly.
class SprayClock {
public:
    /// For a frame that comes `elapsed` real seconds after the last.
    double follow(double world_time, double elapsed);

private:
    double world_time_ = 0;
    double shown_ = 0;
};

/// One clast as it is drawn, which may stand for many.
struct DrawnClast {
    glm::vec3 place;    // m east and north of the map's north-west corner, and up
    float section;      // m² that it hides
    float temperature;  // K, of its skin
};

/// Draws the clasts in the air, and makes the textures of their light and shadow.
class Fountains {
public:
    explicit Fountains(Passes& passes);

    /// Plans at most `most` clasts, and fills in what the frame says about them.
    void prepare(const WorldFrame& shown, double spray_time, int most, bool in_a_hurry, Frame& frame);
    /// Flies them, once that frame is set and the ground's textures are up to date.
    void update(const World& world);
    void draw();
    /// Those that are in the air, read back.
    [[nodiscard]] std::vector<DrawnClast> flying() const;

private:
    Passes& passes_;
    std::unique_ptr<Buffer> jets_;
    std::unique_ptr<Buffer> moments_;
    FlightConstants constants_{};
    int jet_count_ = 0;
    int spray_ = 0;  // clasts
    int count_ = 0;  // with the parcels drawn
    int parcel_stride_ = 1;
    glm::vec4 ball_{0};  // around them, in the parcels' coordinates

    std::tuple<std::uint64_t, std::uint64_t, double, int, bool> planned_{};  // what they were planned for
    bool stale_ = false;
};

}  // namespace scoria
