#pragma once

#include <cmath>
#include <glm/vec4.hpp>

namespace scoria {

/// The numbers of MINRES (Paige and Saunders 1975), whose vectors stay on the device. A round's Givens
/// rotation needs the length of the next vector of the basis, so it is made one round late.
class Minres {
public:
    /// Each round gives the squared length of its vector of the basis, and that vector's product with its
    /// image.
    Minres(double square, double product);

    /// Returns the weights of the last round's vector and of the last two directions in the new direction,
    /// and the step length along that.
    glm::vec4 take_round(double square, double product);

    [[nodiscard]] double residual() const { return std::abs(residual_); }

private:
    struct Rotation {
        double cosine = 1;
        double sine = 0;
    };

    double alpha_;
    double beta_;
    double residual_;
    Rotation last_;
    Rotation older_;
};

}  // namespace scoria
