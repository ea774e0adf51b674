#pragma once

#include "harness/authored/calls/transcript.hpp"
#include "harness/authored/cases/folder_checker.hpp"

namespace gabarito::authored {

/// For a folder with a `calls.spec`.
std::vector<calls::Departure> departures_in(const Reference& reference, const Case& test,
                                            std::string_view output);
std::shared_ptr<const Checker> make_call_checker(std::shared_ptr<const Reference> reference);

}  // namespace gabarito::authored
