// What an import will do, or did, in words.
#pragma once

#include "harness/site/course/imports/plan.hpp"
#include "harness/site/pages/visit.hpp"

namespace gabarito::site::pages {

std::string import_path(Id import);
/// For `site/imports.html`: an assignment's, or the lists. Null if there are none.
View imports_view(const Visit& visit, std::optional<Id> assignment);

/// For `site/import-plan.html`.
View plan_view(const Visit& visit, const course::ImportPlan& plan);
/// The field that says who a claim is. It holds "new", "skip" or a student's id.
std::string answer_field(std::size_t claim);
/// With its numbers, since most questions are about namesakes.
std::string name_in_question(const Visit& visit, const course::Claim& claim);
/// The only student whom a doubtful claim may be, if nothing in the assignment speaks against them.
std::optional<std::size_t> likely_student(const course::ImportPlan& plan, const course::Claim& claim);

/// Names, under the key of what is to be said of them.
using Outcomes = std::map<std::string, std::vector<std::string>>;
/// For `site/outcomes.html`.
View outcomes_view(const Visit& visit, const Outcomes& outcomes);
Outcomes outcomes_of(const Visit& visit, Id import);

std::string lateness_text(const Visit& visit, const std::optional<gradebook::Lateness>& late);

}  // namespace gabarito::site::pages
