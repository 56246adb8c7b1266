#include "support/program.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "io/files.hpp"

namespace scoria::test {

pid_t Program::spawn(Words command, const std::string& log) {
    std::vector<char*> pointers(command.size() + 1);
    std::ranges::transform(command, pointers.begin(), [](std::string& word) { return word.data(); });
    const pid_t child = fork();
    if (child != 0) return child;
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // a failed test leaves nothing running
    std::filesystem::current_path(scratch / "");
    dup2(open((log + "stdout").c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
    dup2(open((log + "stderr").c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
    for (const auto& [name, value] : environment) setenv(name.c_str(), value.c_str(), 1);
    execvp(pointers[0], pointers.data());
    _exit(127);
}

Exit Program::finish(pid_t child, const std::string& log) {
    int status = 0;
    waitpid(child, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(scratch / (log + "stdout")),
            read_file(scratch / (log + "stderr"))};
}

pid_t Program::start(Words arguments) {
    arguments.insert(arguments.begin(), SCORIA_PROGRAM);
    return spawn(std::move(arguments), "");
}

}  // namespace scoria::test
