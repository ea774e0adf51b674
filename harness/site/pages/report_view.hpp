// A person's attempts, as they and the staff are shown them.
#pragma once

#include "harness/site/course/attempts.hpp"
#include "harness/site/pages/visit.hpp"

namespace gabarito::site::pages {

/// For `site/report.html`. Without `is_whole` it has only what a student may see.
View report_view(const Visit& visit, const Assignment& assignment, const course::Standing& standing,
                 const course::Mark& mark, bool is_whole);

/// For `site/history.html`: each attempt, with what it mended and broke.
View history_view(const Visit& visit, const Assignment& assignment, const course::Standing& standing,
                  bool is_whole);

/// For `site/queued.html`. Its `again` is the milliseconds after which the
/// page should ask again.
View queue_view(const Visit& visit, queue::Kind kind, Id subject);

}  // namespace gabarito::site::pages
