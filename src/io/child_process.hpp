#pragma once

#include <functional>

namespace scoria {

/// Does `work` in a copy of this process, for a library that may crash when the disk or the memory is full.
/// Only what it writes to files has any effect. Throws Failure if it throws or dies.
void run_in_child_process(const std::function<void()>& work);

}  // namespace scoria
