// What the pages of one of the course's own exercises share.
#pragma once

#include "harness/site/course/exercises.hpp"
#include "harness/site/pages/exercises/merge.hpp"

namespace gabarito::site::pages {

std::string exercise_path(const std::string& name);

/// Throws `not_found`.
course::Edit edit_in_route(const Visit& visit);
/// Throws Refusal unless the form's `edit` is this one.
void require_version_seen(const Visit& visit, const course::Edit& edit);

/// The name of a file's field. A browser would not send quotes or line ends in it back as they were.
std::string file_field(const std::string& path);
Fields file_fields(const course::Contents& contents);
/// All that the exercise's page shows in its forms.
Fields stored_fields(const Visit& visit, const course::Edit& edit);

/// The file that the form adds, if it does.
std::optional<process::File> added_file(const Visit& visit);
/// The form's own, and the field of a file that it would add over one that it has not seen.
std::vector<std::string> conflicts_in(const Visit& visit, const Merge& form);

/// Stores them as the exercise's edit, queues their verifying, and commits.
void save_and_verify(const Visit& visit, course::Transaction& transaction, const std::string& name,
                     course::Contents contents);

/// Those that are set from it.
std::vector<Assignment> assignments_of(const Visit& visit, const std::string& name);
/// Makes it the exercise's folder, and tells its assignments.
void publish_contents(const Visit& visit, const course::Edit& edit);

}  // namespace gabarito::site::pages
