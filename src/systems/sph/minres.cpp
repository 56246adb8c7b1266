#include "systems/sph/minres.hpp"

#include <algorithm>
#include <utility>

namespace scoria {

Minres::Minres(double square, double product)
    : alpha_(product / std::max(square, 1e-30)), beta_(std::sqrt(square)), residual_(beta_) {}

glm::vec4 Minres::take_round(double square, double product) {
    const double next_beta = std::sqrt(square);
    const double diagonal = last_.cosine * alpha_ - older_.cosine * last_.sine * beta_;
    const double pivot = std::hypot(diagonal, next_beta);
    const double inverse = pivot > 1e-15 && beta_ > 1e-15 ? 1 / pivot : 0;
    const glm::dvec4 step_length = {inverse / std::max(beta_, 1e-15),
                                    -inverse * (last_.sine * alpha_ + older_.cosine * last_.cosine * beta_),
                                    -inverse * older_.sine * beta_, diagonal * inverse * residual_};
    older_ = std::exchange(last_, {diagonal * inverse, next_beta * inverse});
    residual_ *= -last_.sine;
    alpha_ = product / std::max(square, 1e-30);
    beta_ = next_beta;
    return step_length;
}

}  // namespace scoria
