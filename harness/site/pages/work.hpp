// What the page of an assignment and its forms share.
#pragma once

#include "harness/site/pages/visit.hpp"

namespace gabarito::site::pages {

/// The route's assignment. Throws `not_found` for a student while it is hidden or has not opened.
Assignment open_assignment(const Visit& visit);

/// Why the visitor cannot hand in now, if so. The staff always can, to try it.
std::optional<Message> obstacle_to_submitting(const Visit& visit, const course::Standing& standing);

/// The given files and the skeleton of the assignment's exercise, as task::handout_of lists them.
View materials_of(const Visit& visit, const Assignment& assignment);

Response download_files(const Visit& visit, const std::string& name, const std::vector<process::File>& files);

}  // namespace gabarito::site::pages
