#pragma once

#include <span>

#include "viewer/state.hpp"

namespace scoria::viewer {

/// Something that a key or a menu does. This table drives both, and the list on F1.
struct Action {
    const char* menu;
    const char* name;
    const char* key;  // as Input::name spells it
    void (*run)(State&);
    bool (*is_on)(const State&) = nullptr;  // for a switch
    bool (*is_possible)(const State&) = nullptr;
};

std::span<const Action> actions();

/// Runs the action of that key, if there is one.
void press_key(State& state, const std::string& key);

}  // namespace scoria::viewer
