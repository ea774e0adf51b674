#pragma once

#include "harness/explain/explain.hpp"

namespace gabarito::explain {

/// The bytes of a finished run's output that are its first wrong value, or if its values are right, the first
/// that breaks its form. Nothing if a part of it is only missing.
std::optional<std::pair<std::size_t, std::size_t>> wrong_place(const Subject& subject, const Trial& trial);

}  // namespace gabarito::explain
