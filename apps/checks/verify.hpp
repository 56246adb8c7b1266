#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "checks/check.hpp"
#include "compute/backend.hpp"

namespace scoria {

std::vector<std::string> check_groups();

/// Throws InputError unless `group` is one of them, or is empty, which stands for all.
void require_check_group(const std::string& group);

/// Computes a group's known answers on each back end, and compares the back ends if there are two.
/// Every group but lava, crust and water needs a device: without one it is left out of all, and is a Failure
/// by itself. `on_check` hears of each as it is done.
std::vector<Check> verify(const std::string& group, std::span<const Backend> backends,
                          const std::function<void(const Check&)>& on_check);

}  // namespace scoria
