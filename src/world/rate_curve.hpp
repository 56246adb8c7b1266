// A vent's discharge over time.
#pragma once

#include <span>
#include <vector>

namespace scoria {

/// A discharge in m³/s against time in seconds: linear within each piece, and zero outside them.
class RateCurve {
public:
    struct Piece {
        double start;
        double end;
        double start_rate;
        double end_rate;

        [[nodiscard]] double rate_at(double time) const;
    };

    RateCurve() = default;

    /// The pieces must be in order of time, and must not overlap.
    explicit RateCurve(std::vector<Piece> pieces) : pieces_(std::move(pieces)) {}

    /// The same rate from time zero for ever.
    static RateCurve constant(double rate);

    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }

    /// The exact volume erupted between two times.
    [[nodiscard]] double volume(double from, double to) const;

    /// The highest rate between two times.
    [[nodiscard]] double peak(double from, double to) const;

    /// The same if the piece that holds at `from` went on unchanged.
    [[nodiscard]] double peak_of_trend(double from, double to) const;

    /// The first start or end of a piece after `time`, or infinity.
    [[nodiscard]] double next_change(double time) const;

    /// Zero outside [from, to], and unchanged inside.
    [[nodiscard]] RateCurve clipped(double from, double to) const;
    [[nodiscard]] RateCurve scaled(double factor) const;
    /// All that comes after `from` takes so many times as long, at the same rates.
    [[nodiscard]] RateCurve stretched(double from, double factor) const;

private:
    [[nodiscard]] std::span<const Piece> pieces_ending_after(double time) const;

    std::vector<Piece> pieces_;
};

}  // namespace scoria
