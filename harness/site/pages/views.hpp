// What several pages show alike.
#pragma once

#include <span>

#include "harness/site/pages/visit.hpp"

namespace gabarito::site::pages {

std::string title_of(const Visit& visit, const Assignment& assignment);
/// Where the staff sees it, and where they see one student's part in it.
std::string class_path(Id assignment);
std::string student_path(Id assignment, Id person);

/// As a person reads it, and as a date field holds it. Both are empty for no time.
std::string moment(const Visit& visit, std::optional<Time> time, const std::string& zone);
std::string field_time(std::optional<Time> time, const std::string& zone);
/// The last second of the minute in that field. Throws Error.
std::optional<Time> deadline_in(const Visit& visit, const std::string& field, const std::string& zone);

/// Empty for no grade.
std::string grade_text(const Visit& visit, std::optional<double> grade);

/// For `site/terms.html`: the dates and rules, as they stand now.
View terms_view(const Visit& visit, const Assignment& assignment, const course::Terms& terms);
/// For `site/verdict.html`.
View verdict_view(const Visit& visit, const course::Mark& mark);
/// The one in force, whether it was given to the attempt alone or to its group.
std::optional<gradebook::Grant> score_given_to(const Visit& visit, const course::Mark& mark);
/// That the teacher set the attempt's score, and why; null if they did not.
View grant_view(const Visit& visit, const course::Mark& mark);
/// The attempt's `own_grade`, which is what counts, and how it comes from its score and its lateness.
View points_view(const Visit& visit, const course::Terms& terms, const course::Mark& mark);
/// The grade, the verdict that it comes from, and each reason to look at it again.
View standing_view(const Visit& visit, const course::Standing& standing);
std::vector<std::string> doubts_about(const course::Standing& standing, const Phrasebook& say);

/// For `site/figures.html`.
View turnout_view(const Visit& visit, const Assignment& assignment, std::size_t enrolled);

/// For `site/options.html`, from values and their labels.
using Choices = std::vector<std::pair<std::string, std::string>>;
View options_view(const Choices& choices, const std::string& chosen);
View zone_options(const std::string& chosen);

/// Cuts a list down to the page that the query asks for, of those whose name holds its `q`. Returns the view
/// for `site/pager.html`.
View keep_one_page(const Visit& visit, std::vector<Person>& people);

}  // namespace gabarito::site::pages
