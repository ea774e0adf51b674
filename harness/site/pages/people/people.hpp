#pragma once

#include "harness/site/pages/visit.hpp"

namespace gabarito::site::pages {

/// The one that the first part names. Throws `not_found`.
Person person_in_route(const Visit& visit);

/// Their identifier, unless their name in a list already ends in it.
std::string number_beside(const Person& person);

/// Their numbers and addresses, and Moodle's number for them.
std::string numbers_text(const Visit& visit, const gradebook::Identity& identity);

}  // namespace gabarito::site::pages
