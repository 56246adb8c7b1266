#include "io/terrain/download.hpp"

#include <cpl_conv.h>
#include <cpl_http.h>

#include "core/digest.hpp"
#include "core/error.hpp"
#include "io/files.hpp"
#include "io/gdal_support.hpp"

namespace scoria {

std::filesystem::path cached_download(const std::string& url, const std::filesystem::path& cache,
                                      const std::function<bool(const std::filesystem::path&)>& is_whole,
                                      const std::function<void(const std::string&)>& on_note) {
    Digest digest;
    for (const unsigned char letter : url) digest.add(letter);
    std::filesystem::path copy = cache / (digest.text().substr(0, 8) + "_" + url.substr(url.rfind('/') + 1));
    std::error_code error;
    if (std::filesystem::exists(copy, error) && is_whole(copy)) return copy;

    on_note("Fetching " + url);
    gdal::start();
    std::vector<std::string> options = {"CONNECTTIMEOUT=20", "LOW_SPEED_TIME=60", "LOW_SPEED_LIMIT=100",
                                        "MAX_RETRY=2",       "RETRY_DELAY=1",     "MAX_FILE_SIZE=1000000000"};
    const std::unique_ptr<CPLHTTPResult, decltype(&CPLHTTPDestroyResult)> reply(
        CPLHTTPFetch(url.c_str(), gdal::option_list(options).data()), CPLHTTPDestroyResult);
    if (!reply || reply->nStatus != 0 || reply->pszErrBuf != nullptr)
        throw Failure("cannot fetch {}: {}", url,
                      reply && reply->pszErrBuf != nullptr ? reply->pszErrBuf : gdal::last_error());
    write_file(copy,
               {reinterpret_cast<const char*>(reply->pabyData), static_cast<std::size_t>(reply->nDataLen)});
    if (is_whole(copy)) return copy;
    std::filesystem::remove(copy, error);
    throw Failure("what came from {} is damaged, or is another kind of file", url);
}

std::filesystem::path user_cache() {
    if (const std::string folder = CPLGetConfigOption("XDG_CACHE_HOME", ""); !folder.empty())
        return folder + "/scoria";
    return std::filesystem::path(CPLGetConfigOption("HOME", ".")) / ".cache/scoria";
}

}  // namespace scoria
