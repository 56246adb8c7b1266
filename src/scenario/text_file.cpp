#include "scenario/text_file.hpp"

#include <uniconv.h>

#include <fstream>
#include <memory>

#include "core/error.hpp"

namespace scoria {
namespace {

constexpr std::uintmax_t largest_text_file = 64U << 20U;

}  // namespace

std::string decode_text(std::string_view bytes) {
    std::size_t length = 0;
    const std::unique_ptr<std::uint8_t, decltype(&std::free)> decoded(
        u8_conv_from_encoding("autodetect_utf8", iconveh_error, bytes.data(), bytes.size(), nullptr, nullptr,
                              &length),
        std::free);
    if (!decoded) throw std::bad_alloc();
    std::string_view source(reinterpret_cast<const char*>(decoded.get()), length);
    if (source.starts_with("\ufeff")) source.remove_prefix(3);
    if (source.ends_with('\x1a')) source.remove_suffix(1);  // the DOS end-of-file mark
    std::string text;
    for (std::size_t i = 0; i < source.size(); ++i) {
        if (source[i] != '\r') {
            text += source[i];
        } else if (i + 1 == source.size() || source[i + 1] != '\n') {
            text += '\n';
        }
    }
    return text;
}

std::string absence(const std::error_code& error) {
    return error ? "cannot be reached: " + error.message() : "does not exist";
}

std::string read_text_file(const std::filesystem::path& path, std::string_view what) {
    std::error_code error;
    if (!std::filesystem::exists(path, error))
        throw InputError("{} {} {}", what, path.string(), absence(error));
    if (!std::filesystem::is_regular_file(path, error)) {
        throw InputError("{} {} is not a file", what, path.string());
    }
    const std::uintmax_t size = std::filesystem::file_size(path);
    if (size > largest_text_file) {
        throw InputError("{} {} is over the limit of {} MB", what, path.string(), largest_text_file >> 20U);
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw InputError("{} {} cannot be read; check its permissions", what, path.string());
    }
    if (bytes.find('\0') < bytes.find('\n'))
        throw InputError("{} {} is not plain text; if it is UTF-16, save it as UTF-8", what, path.string());
    return decode_text(bytes);
}

}  // namespace scoria
