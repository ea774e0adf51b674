#pragma once

#include "harness/site/course/imports/imports.hpp"
#include "harness/site/pages/visit.hpp"

namespace gabarito::site::pages {

/// Gives it the file of the field `worksheet`, if there is one. Throws Error if that cannot be read.
void add_worksheet(const Visit& visit, course::Import& import);

}  // namespace gabarito::site::pages
