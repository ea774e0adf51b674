#pragma once

#include "harness/report/page.hpp"
#include "harness/report/score_table.hpp"

namespace gabarito::report {

/// The table with its heading and legend, in 80 columns.
void write_score_table(Page& page, const ScoreTable& table);

}  // namespace gabarito::report
