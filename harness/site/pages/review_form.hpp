// The fields with which the staff comments and gives grades.
#pragma once

#include "harness/site/course/reviews.hpp"
#include "harness/site/pages/visit.hpp"

namespace gabarito::site::pages {

course::Review review_by(const Visit& visit, Id assignment, Id person);

/// A teacher may correct any comment, and an assistant their own.
bool may_correct(const Visit& visit, const course::Comment& comment);

/// A number from 0 to 100, with a point or a comma; nothing if the field is empty. Throws Error, with the
/// message `label` as its name.
std::optional<double> up_to_hundred(const Visit& visit, const std::string& field, const std::string& label);
/// The field `grade`, from 0 to 100. Throws Error.
double grade_in(const Visit& visit);
/// Throws Error if it is empty or too long.
std::string remark_in(const Visit& visit, const std::string& field);

/// What the fields `grade`, `reason` and `comment` show.
View review_form_view(const Visit& visit);

}  // namespace gabarito::site::pages
