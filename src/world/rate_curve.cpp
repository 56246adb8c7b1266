#include "world/rate_curve.hpp"

#include <algorithm>
#include <cmath>

#include "core/units.hpp"

namespace scoria {

double RateCurve::Piece::rate_at(double time) const {
    if (start_rate == end_rate) return start_rate;
    return start_rate + (end_rate - start_rate) * (time - start) / (end - start);
}

RateCurve RateCurve::constant(double rate) {
    return RateCurve({{0, infinity, rate, rate}});
}

std::span<const RateCurve::Piece> RateCurve::pieces_ending_after(double time) const {
    return {std::ranges::upper_bound(pieces_, time, {}, &Piece::end), pieces_.end()};
}

RateCurve RateCurve::clipped(double from, double to) const {
    std::vector<Piece> kept;
    for (const Piece& piece : pieces_ending_after(from)) {
        const double start = std::max(piece.start, from);
        const double end = std::min(piece.end, to);
        if (start >= end) break;
        kept.push_back({start, end, piece.rate_at(start), piece.rate_at(end)});
    }
    return RateCurve(std::move(kept));
}

double RateCurve::volume(double from, double to) const {
    const RateCurve part = clipped(from, to);
    double total = 0;
    for (const Piece& piece : part.pieces_) {
        total += 0.5 * (piece.start_rate + piece.end_rate) * (piece.end - piece.start);
    }
    return total;
}

double RateCurve::peak(double from, double to) const {
    const RateCurve part = clipped(from, to);
    double highest = 0;
    for (const Piece& piece : part.pieces_) highest = std::max({highest, piece.start_rate, piece.end_rate});
    return highest;
}

double RateCurve::peak_of_trend(double from, double to) const {
    const std::span<const Piece> later = pieces_ending_after(from);
    if (later.empty() || later.front().start > from) return 0;
    return std::max(later.front().rate_at(from), later.front().rate_at(to));
}

double RateCurve::next_change(double time) const {
    const std::span<const Piece> later = pieces_ending_after(time);
    if (later.empty()) return infinity;
    return later.front().start > time ? later.front().start : later.front().end;
}

RateCurve RateCurve::scaled(double factor) const {
    RateCurve curve = *this;
    for (Piece& piece : curve.pieces_) {
        piece.start_rate *= factor;
        piece.end_rate *= factor;
    }
    return curve;
}

RateCurve RateCurve::stretched(double from, double factor) const {
    RateCurve curve = clipped(0, from);
    for (Piece piece : clipped(from, infinity).pieces_) {
        piece.start = from + factor * (piece.start - from);
        piece.end = from + factor * (piece.end - from);
        curve.pieces_.push_back(piece);
    }
    return curve;
}

}  // namespace scoria
