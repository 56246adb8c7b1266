// Pahoehoe, made as it is emplaced: lobe over lobe, from sheets of several metres to toes of a hand's width.
#pragma once

#include "render/patterns/pattern.hpp"

namespace scoria::patterns {

/// shaders/surfaces.glsl says what each channel holds.
struct LobePatterns {
    Pattern surface;
    Pattern skin;
    Pattern outline;
};

LobePatterns lobe_patterns(const Pattern& noise);

/// The ropes and wrinkles of one lobe's skin, with x along its flow. It holds two periods each way.
Pattern folds_pattern(const Pattern& noise);

}  // namespace scoria::patterns
