// The entry for libFuzzer, which tools/fuzz builds. READER picks the reader.
#include <cstdint>
#include <cstdlib>

#include "support/reader_properties.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const char* const chosen = std::getenv("READER");
    const std::string_view reader = chosen != nullptr ? chosen : "scenario";
    const std::string_view text(reinterpret_cast<const char*>(bytes), size);
    if (reader == "units") scoria::test::hold_of_quantities_and_dates(text);
    if (reader == "table") scoria::test::hold_of_rate_tables(text);
    if (reader == "scenario") scoria::test::hold_of_scenarios(text);
    return 0;
}
