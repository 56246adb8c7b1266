#include "hazard/ensemble/core_sharing.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <vector>

#include "core/text.hpp"
#include "io/files.hpp"

namespace scoria {
namespace {

constexpr const char* rank_variable = "OMPI_COMM_WORLD_RANK";

std::string process_file(pid_t process, const char* name) {
    return head_of_file(fmt::format("/proc/{}/{}", process, name), 1U << 20U);
}

// The nearest ancestor that is not itself part of the rank, as a wrapping script is.
pid_t launcher() {
    pid_t process = getppid();
    while (process > 1 && process_file(process, "environ").find(rank_variable) != std::string::npos) {
        const std::string status = process_file(process, "stat");  // pid (name) state parent ...
        const std::vector<std::string_view> fields =
            split(std::string_view(status).substr(status.rfind(')') + 1), ' ');
        process = static_cast<pid_t>(fields.size() > 2 ? parse_number(fields[2]).value_or(0) : 0);
    }
    return process;
}

// Open MPI 4 passes its options on in the environment, and 5 has them only on its command line.
bool was_binding_asked_for(pid_t mpirun) {
    constexpr std::array variables = {
        "OMPI_MCA_hwloc_base_binding_policy", "OMPI_MCA_hwloc_base_cpu_set",
        "OMPI_MCA_hwloc_base_cpu_list",       "OMPI_MCA_orte_rankfile",
        "OMPI_MCA_rmaps_rank_file_path",      "PRTE_MCA_hwloc_default_binding_policy"};
    const char* const mapping = std::getenv("OMPI_MCA_rmaps_base_mapping_policy");
    const std::string options =
        lower_case(process_file(mpirun, "cmdline") + (mapping != nullptr ? mapping : ""));
    return std::ranges::any_of(variables, [](const char* name) { return std::getenv(name) != nullptr; }) ||
           options.find("-bind-to") != std::string::npos || options.find(":pe=") != std::string::npos;
}

}  // namespace

void undo_default_mpi_binding() {
    if (std::getenv(rank_variable) == nullptr) return;
    const pid_t mpirun = launcher();
    cpu_set_t cores{};
    if (mpirun > 0 && !was_binding_asked_for(mpirun) && sched_getaffinity(mpirun, sizeof cores, &cores) == 0)
        sched_setaffinity(0, sizeof cores, &cores);
}

cpu_set_t own_cores() {
    cpu_set_t cores{};
    sched_getaffinity(0, sizeof cores, &cores);
    return cores;
}

int share_of_cores(std::span<const cpu_set_t> processes, int own) {
    std::vector<int> shares(processes.size());
    for (int core = 0; core < CPU_SETSIZE; ++core) {
        int* poorest = nullptr;
        for (std::size_t i = 0; i < processes.size(); ++i) {
            if (CPU_ISSET(core, &processes[i]) && (poorest == nullptr || shares[i] < *poorest))
                poorest = &shares[i];
        }
        if (poorest != nullptr) ++*poorest;
    }
    return std::max(shares.at(own), 1);
}

}  // namespace scoria
