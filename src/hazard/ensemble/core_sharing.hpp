#pragma once

#include <sched.h>

#include <span>

/// Which cores the processes of one machine use.
namespace scoria {

/// Open MPI binds each process to one core or one socket unless it is told otherwise, which suits programs
/// without threads. This gives the process all the cores of its launcher instead. A binding that was asked
/// for stays. It must come before any thread is started.
void undo_default_mpi_binding();

cpu_set_t own_cores();

/// How many cores fall to process `own`, if each core goes in turn to one of the processes that may use it.
/// At least 1.
int share_of_cores(std::span<const cpu_set_t> processes, int own);

}  // namespace scoria
