// The language of compute/prelude.glsl on Highway vectors. Include it inside a Highway target's namespace,
// after defining `hn` and the vector descriptor `Tag`. It has no guard, since each target and width needs its
// own copy.

inline constexpr int lane_count = static_cast<int>(hn::MaxLanes(Tag()));

// A kernel is one long chain of divisions and roots, each waiting for the last. So a `real` is several
// vectors, whose chains the processor can overlap.
inline constexpr int vector_count = lane_count > 1 ? 2 : 1;

#define SCORIA_EACH_VECTOR(Type, expression)                         \
    Type result;                                                     \
    _Pragma("GCC unroll 8") for (int i = 0; i < vector_count; ++i) { \
        result.part[i] = expression;                                 \
    }                                                                \
    return result

struct real {
    real() = default;  // undefined, as in GLSL
    HWY_INLINE real(float value) {
#pragma GCC unroll 8
        for (hn::Vec<Tag>& vector : part) vector = hn::Set(Tag(), value);
    }
    hn::Vec<Tag> part[vector_count];
};

struct flag {
    flag() = default;  // GCC would compile an implicit one for the wrong instruction set
    hn::Mask<Tag> part[vector_count];
};

// clang-format off
#define SCORIA_UNARY(name, expression) HWY_INLINE real name(const real& a) { SCORIA_EACH_VECTOR(real, expression); }
#define SCORIA_BINARY(Result, name, Operand, function) \
    HWY_INLINE Result name(const Operand& a, const Operand& b) { SCORIA_EACH_VECTOR(Result, hn::function(a.part[i], b.part[i])); }

SCORIA_BINARY(real, operator+, real, Add)
SCORIA_BINARY(real, operator-, real, Sub)
SCORIA_BINARY(real, operator*, real, Mul)
SCORIA_BINARY(real, operator/, real, Div)
SCORIA_BINARY(real, min, real, Min)
SCORIA_BINARY(real, max, real, Max)
SCORIA_BINARY(flag, operator<, real, Lt)
SCORIA_BINARY(flag, operator>, real, Gt)
SCORIA_BINARY(flag, operator>=, real, Ge)
SCORIA_BINARY(flag, operator==, real, Eq)
SCORIA_BINARY(flag, operator&&, flag, And)
SCORIA_BINARY(flag, operator||, flag, Or)
SCORIA_UNARY(operator-, hn::Neg(a.part[i]))
SCORIA_UNARY(abs, hn::Abs(a.part[i]))
SCORIA_UNARY(sqrt, hn::Sqrt(a.part[i]))
SCORIA_UNARY(rough_inverse, hn::ApproximateReciprocal(a.part[i]))
SCORIA_UNARY(rough_inverse_sqrt, hn::ApproximateReciprocalSqrt(a.part[i]))
SCORIA_UNARY(exp, hn::Exp(Tag(), a.part[i]))
SCORIA_UNARY(log, hn::Log(Tag(), a.part[i]))
// clang-format on

HWY_INLINE real clamp(const real& a, const real& least, const real& most) {
    return min(max(a, least), most);
}

// A third of the exponent's bits is within 4%, and two of Newton's steps bring that to 1e-5.
HWY_INLINE real inverse_cbrt(const real& positive) {
    const hn::RebindToSigned<Tag> integers;
    real root;
#pragma GCC unroll 8
    for (int i = 0; i < vector_count; ++i) {
        const hn::Vec<Tag> bits = hn::ConvertTo(Tag(), hn::BitCast(integers, positive.part[i]));
        root.part[i] =
            hn::BitCast(Tag(), hn::ConvertTo(integers, hn::NegMulAdd(bits, hn::Set(Tag(), 1.0F / 3),
                                                                     hn::Set(Tag(), 1419910000.0F))));
    }
    const real third = positive * (1.0F / 3);
    root = root * (4.0F / 3 - (third * root) * (root * root));
    return root * (4.0F / 3 - (third * root) * (root * root));
}

HWY_INLINE real select(const flag& condition, const real& a, const real& b) {
    SCORIA_EACH_VECTOR(real, hn::IfThenElse(condition.part[i], a.part[i], b.part[i]));
}

HWY_INLINE bool any_lane(const flag& condition) {
    hn::Mask<Tag> any = condition.part[0];
#pragma GCC unroll 8
    for (int i = 1; i < vector_count; ++i) any = hn::Or(any, condition.part[i]);
    return !hn::AllFalse(Tag(), any);
}

HWY_INLINE float sum_of_lanes(const real& a) {
    hn::Vec<Tag> sum = a.part[0];
    for (int i = 1; i < vector_count; ++i) sum = hn::Add(sum, a.part[i]);
    return hn::GetLane(hn::SumOfLanes(Tag(), sum));
}

HWY_INLINE float max_of_lanes(const real& a) {
    hn::Vec<Tag> most = a.part[0];
    for (int i = 1; i < vector_count; ++i) most = hn::Max(most, a.part[i]);
    return hn::GetLane(hn::MaxOfLanes(Tag(), most));
}
