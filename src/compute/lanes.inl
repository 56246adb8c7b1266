// The language of compute/prelude.glsl on Highway vectors. Include it inside a Highway target's namespace, after
// defining `hn` and the vector descriptor `Tag`. It has no guard, since each target and width needs its own copy.

inline constexpr int lane_count = static_cast<int>(hn::MaxLanes(Tag()));

struct real {
    real() = default;  // undefined, as in GLSL
    HWY_INLINE real(float value) : lanes(hn::Set(Tag(), value)) {}
    HWY_INLINE real(hn::Vec<Tag> value) : lanes(value) {}
    hn::Vec<Tag> lanes;
};

struct flag {
    hn::Mask<Tag> lanes;
};

// clang-format off
HWY_INLINE real operator+(real a, real b) { return hn::Add(a.lanes, b.lanes); }
HWY_INLINE real operator-(real a, real b) { return hn::Sub(a.lanes, b.lanes); }
HWY_INLINE real operator*(real a, real b) { return hn::Mul(a.lanes, b.lanes); }
HWY_INLINE real operator/(real a, real b) { return hn::Div(a.lanes, b.lanes); }
HWY_INLINE real operator-(real a) { return hn::Neg(a.lanes); }

HWY_INLINE flag operator<(real a, real b) { return {hn::Lt(a.lanes, b.lanes)}; }
HWY_INLINE flag operator>(real a, real b) { return {hn::Gt(a.lanes, b.lanes)}; }
HWY_INLINE flag operator>=(real a, real b) { return {hn::Ge(a.lanes, b.lanes)}; }
HWY_INLINE flag operator==(real a, real b) { return {hn::Eq(a.lanes, b.lanes)}; }
HWY_INLINE flag operator&&(flag a, flag b) { return {hn::And(a.lanes, b.lanes)}; }
HWY_INLINE flag operator||(flag a, flag b) { return {hn::Or(a.lanes, b.lanes)}; }

HWY_INLINE real select(flag test, real a, real b) { return hn::IfThenElse(test.lanes, a.lanes, b.lanes); }
HWY_INLINE bool any_lane(flag test) { return !hn::AllFalse(Tag(), test.lanes); }

HWY_INLINE real min(real a, real b) { return hn::Min(a.lanes, b.lanes); }
HWY_INLINE real max(real a, real b) { return hn::Max(a.lanes, b.lanes); }
HWY_INLINE real clamp(real a, real least, real most) { return min(max(a, least), most); }
HWY_INLINE real abs(real a) { return hn::Abs(a.lanes); }
HWY_INLINE real sqrt(real a) { return hn::Sqrt(a.lanes); }
HWY_INLINE real exp(real a) { return hn::Exp(Tag(), a.lanes); }
HWY_INLINE real log(real a) { return hn::Log(Tag(), a.lanes); }

HWY_INLINE float sum_of_lanes(real a) { return hn::GetLane(hn::SumOfLanes(Tag(), a.lanes)); }
HWY_INLINE float max_of_lanes(real a) { return hn::GetLane(hn::MaxOfLanes(Tag(), a.lanes)); }
// clang-format on

// The last `count` lanes of `first`, then the leading lanes of `second`.
HWY_INLINE real straddle(real first, real second, int count) {
    const hn::RebindToSigned<Tag> integers;
    const real both = select({hn::FirstN(Tag(), static_cast<std::size_t>(lane_count - count))}, second, first);
    const hn::Vec<decltype(integers)> order =
        hn::And(hn::Iota(integers, lane_count - count), hn::Set(integers, lane_count - 1));
    return hn::TableLookupLanes(both.lanes, hn::IndicesFromVec(Tag(), order));
}
