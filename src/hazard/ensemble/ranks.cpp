#include "hazard/ensemble/ranks.hpp"

#include <mpi.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "hazard/ensemble/core_sharing.hpp"

namespace scoria {
namespace {

// A follower first says how many jobs it can have under way. It then gets a job or a dismissal for each of
// them, and another for each result that it sends.
constexpr int tag_threads = 1;
constexpr int tag_job = 2;
constexpr int tag_result = 3;
constexpr std::int64_t dismissal = -1;

// Starting MPI without a launcher takes a second, and fails on many desktops.
int launched_processes() {
    for (const char* const name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}) {
        if (const char* const value = std::getenv(name))
            return static_cast<int>(parse_number(value).value_or(1));
    }
    return 1;
}

std::optional<MPI_Status> waiting_message(int source, int tag) {
    int waiting = 0;
    MPI_Status status{};
    MPI_Iprobe(source, tag, MPI_COMM_WORLD, &waiting, &status);
    return waiting != 0 ? std::optional(status) : std::nullopt;
}

void send_number(std::int64_t number, int rank, int tag) {
    MPI_Send(&number, 1, MPI_INT64_T, rank, tag, MPI_COMM_WORLD);
}

std::int64_t receive_number(int rank, int tag) {
    std::int64_t number = 0;
    MPI_Recv(&number, 1, MPI_INT64_T, rank, tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return number;
}

std::string receive_bytes(const MPI_Status& status) {
    int size = 0;
    MPI_Get_count(&status, MPI_BYTE, &size);
    std::string bytes(size, '\0');
    MPI_Recv(bytes.data(), size, MPI_BYTE, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    return bytes;
}

// The leader's text, or nothing if it has none.
std::optional<std::string> broadcast(std::optional<std::string> text) {
    int size = text ? static_cast<int>(text->size()) : -1;
    MPI_Bcast(&size, 1, MPI_INT, 0, MPI_COMM_WORLD);
    if (size < 0) return std::nullopt;
    std::string bytes = text.value_or(std::string(size, '\0'));
    MPI_Bcast(bytes.data(), size, MPI_BYTE, 0, MPI_COMM_WORLD);
    return bytes;
}

int own_share_of_cores() {
    MPI_Comm machine = MPI_COMM_NULL;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    int count = 0;
    int own = 0;
    MPI_Comm_size(machine, &count);
    MPI_Comm_rank(machine, &own);
    const cpu_set_t cores = own_cores();
    std::vector<cpu_set_t> all(count);
    MPI_Allgather(&cores, sizeof cores, MPI_BYTE, all.data(), sizeof cores, MPI_BYTE, machine);
    MPI_Comm_free(&machine);
    return share_of_cores(all, own);
}

// Gives each idle thread of a rank a job, or dismisses it. Returns the number of jobs.
std::int64_t assign(int rank, std::int64_t idle, const std::function<std::optional<std::int64_t>()>& next) {
    std::int64_t given = 0;
    for (; idle > 0; --idle) {
        const std::int64_t job = next().value_or(dismissal);
        send_number(job, rank, tag_job);
        given += job == dismissal ? 0 : 1;
    }
    return given;
}

}  // namespace

Ranks::Ranks(bool alone) : joined_(!alone && launched_processes() > 1) {
    if (!joined_) {
        cores_ = usable_cores();
        return;
    }
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &count_);
    if (count_ == 1) {
        MPI_Finalize();
        throw Failure(
            "{} processes were launched, but MPI does not join them; use the mpirun of the MPI that Scoria "
            "was built with, or srun --mpi=pmix",
            launched_processes());
    }
    cores_ = own_share_of_cores();
}

Ranks::~Ranks() {
    if (!joined_ || is_among_jobs_) return;
    if (leads()) broadcast(std::nullopt);
    MPI_Finalize();
}

void Ranks::lead(int threads, const Work& work, const std::function<std::optional<std::int64_t>()>& next,
                 const std::function<void(const std::string&)>& collect) {
    is_among_jobs_ = !joined_ || broadcast(briefing_).has_value();
    std::int64_t abroad = count_ - 1;  // messages that are still to come
    Workers workers(threads, work);
    for (bool more = true; more || workers.busy() > 0 || abroad > 0;) {
        while (more && workers.busy() < workers.capacity()) {
            const std::optional<std::int64_t> job = next();
            if (job) workers.give(*job);
            more = job.has_value();
        }
        if (const std::optional<std::string> result = workers.take()) collect(*result);
        while (const std::optional<MPI_Status> message =
                   abroad > 0 ? waiting_message(MPI_ANY_SOURCE, MPI_ANY_TAG) : std::nullopt) {
            const bool is_result = message->MPI_TAG == tag_result;
            if (is_result) collect(receive_bytes(*message));
            const std::int64_t idle = is_result ? 1 : receive_number(message->MPI_SOURCE, tag_threads);
            abroad += assign(message->MPI_SOURCE, idle, next) - 1;
        }
    }
    is_among_jobs_ = false;
}

std::optional<std::string> Ranks::await_leader() {
    std::optional<std::string> briefing = broadcast(std::nullopt);
    is_among_jobs_ = briefing.has_value();
    return briefing;
}

void Ranks::follow(int threads, const Work& work) {
    Workers workers(threads, work);
    send_number(workers.capacity(), 0, tag_threads);
    for (int employed = workers.capacity(); employed > 0;) {
        if (const std::optional<std::string> result = workers.take())
            MPI_Send(result->data(), static_cast<int>(result->size()), MPI_BYTE, 0, tag_result,
                     MPI_COMM_WORLD);
        while (waiting_message(0, tag_job)) {
            const std::int64_t job = receive_number(0, tag_job);
            if (job != dismissal) workers.give(job);
            employed -= job == dismissal ? 1 : 0;
        }
    }
    is_among_jobs_ = false;
}

}  // namespace scoria
