#include "io/child_process.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "core/error.hpp"
#include "io/files.hpp"

namespace scoria {
namespace {

// It leaves without the handlers of an ordinary exit, in which HDF5 crashes over a file that it could not
// close.
[[noreturn]] void work_and_leave(const std::function<void()>& work, int report) {
    const auto fail = [report](const char* cause) {
        _exit(write(report, cause, std::strlen(cause)) < 0 ? 2 : 1);
    };
    const rlimit no_dump{0, 0};
    setrlimit(RLIMIT_CORE, &no_dump);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    try {
        work();
    } catch (const std::bad_alloc&) {
        fail("out of memory");
    } catch (const std::exception& error) {
        fail(error.what());
    }
    _exit(0);
}

}  // namespace

void run_in_child_process(const std::function<void()>& work) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw Failure("{}", std::generic_category().message(errno));
    const FileHandle report(ends[0]);
    const pid_t child = fork();
    const int error = errno;
    if (child == 0) work_and_leave(work, ends[1]);
    close(ends[1]);
    if (child < 0) throw Failure("{}", std::generic_category().message(error));

    std::string cause;
    std::array<char, 256> part{};
    for (ssize_t size = 1; size > 0 || (size < 0 && errno == EINTR);) {
        size = read(report.get(), part.data(), part.size());
        cause.append(part.data(), std::max<ssize_t>(size, 0));
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    if (status != 0 || !cause.empty())
        throw Failure("{}", cause.empty() ? "the library that writes it failed" : cause);
}

}  // namespace scoria
