#pragma once

#include <string_view>

/// What must hold of a reader for any bytes at all. The property tests and libFuzzer both call these. Each
/// throws std::logic_error if it does not hold, and takes an InputError for a right answer.
namespace scoria::test {

/// What is read is finite, and is read again from its own spelling.
void hold_of_quantities_and_dates(std::string_view text);

/// The curve's pieces are finite, in order, and not negative. An error names the file.
void hold_of_rate_tables(std::string_view text);

/// What is read can be written out, and that is read as the same scenario.
void hold_of_scenarios(std::string_view text);

}  // namespace scoria::test
