#include "viewer/governor.hpp"

namespace scoria::viewer {
namespace {

constexpr double pixels_kept = 0.8;  // by each level
constexpr double least_width = 480;
constexpr double least_height = 270;
constexpr int levels_at_least_size = 3;  // which save on mesh and rays instead

}  // namespace

Governor::Governor(double aim, bool start_low) : aim_(aim), level_(start_low ? 1000 : 0) {}

Quality Governor::quality(int width, int height) const {
    const double least = std::min(std::max(least_width / width, least_height / height), 1.0);
    const int smallest = static_cast<int>(std::ceil(2 * std::log(least) / std::log(pixels_kept)));
    lowest_ = smallest + levels_at_least_size;
    const int level = std::min(level_, lowest_);
    const double scale = std::max(std::pow(pixels_kept, level / 2.0), least);
    const float thrift = level == 0 ? 0 : 1 + static_cast<float>(std::max(level - smallest, 0));
    return {static_cast<int>(std::ceil(scale * width - 1e-6)),
            static_cast<int>(std::ceil(scale * height - 1e-6)), 0.8F + 0.65F * thrift, 1 - 0.16F * thrift,
            level > smallest};
}

void Governor::learn(double frame_seconds, double drawing_seconds) {
    level_ = std::min(level_, lowest_);
    const bool slow = frame_seconds > aim_;
    const bool spare = frame_seconds + 1.3 * (1 / pixels_kept - 1) * drawing_seconds < aim_;
    trend_ = slow ? std::max(trend_, 0) + 1 : spare ? std::min(trend_, 0) - 1 : 0;
    if (trend_ < 2 && trend_ > -6) return;
    const int steps =
        trend_ > 0 ? static_cast<int>(std::ceil(std::log(aim_ / frame_seconds) / std::log(pixels_kept))) : -1;
    level_ = std::clamp(level_ + steps, 0, lowest_);
    trend_ = 0;
}

}  // namespace scoria::viewer
