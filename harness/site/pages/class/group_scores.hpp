// One score for all the attempts of a group: what it would do, giving it, and taking it back.
#pragma once

#include "harness/site/pages/visit.hpp"

namespace gabarito::site::pages {

/// The groups that have one; null if there are none.
View group_scores_view(const Visit& visit, const std::vector<Person>& students,
                       const std::map<Id, course::Standing>& standings);

}  // namespace gabarito::site::pages
