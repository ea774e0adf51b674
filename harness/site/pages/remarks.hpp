// What the staff has told one student in one assignment.
#pragma once

#include "harness/site/pages/visit.hpp"

namespace gabarito::site::pages {

/// For `site/remarks.html`: the comments and the decisions, oldest first.
View remarks_view(const Visit& visit, const Assignment& assignment, Id person);

}  // namespace gabarito::site::pages
