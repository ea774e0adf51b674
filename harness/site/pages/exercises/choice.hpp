// The exercises that an assignment can be set from.
#pragma once

#include "harness/site/pages/views.hpp"

namespace gabarito::site::pages {

/// The course's own, the starter library and the built-in ones, each a `heading` and its `options`. A hidden
/// one is there only if it is `chosen`.
View exercise_options(const Visit& visit, const std::string& chosen);

/// What an assignment stores for one of those options. A starter is first copied into the course, where the
/// teacher can change it. Throws Error for anything else.
std::string take_exercise(const Visit& visit, const std::string& option);

/// Adds the folder's name to each title that several have.
void tell_apart(Choices& exercises);

}  // namespace gabarito::site::pages
