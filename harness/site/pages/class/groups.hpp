// The class by mistake, from each student's last attempt that has a verdict.
#pragma once

#include "harness/site/pages/visit.hpp"

namespace gabarito::site::pages {

/// The most shared first.
View groups_view(const Visit& visit, const std::vector<Person>& students,
                 const std::map<Id, course::Standing>& standings);

}  // namespace gabarito::site::pages
