// Programs and other files, as they come from a form.
#pragma once

#include "harness/site/pages/views.hpp"
#include "harness/source/submission.hpp"

namespace gabarito::site::pages {

/// docs/server/site.md states these.
inline constexpr std::size_t most_typed_bytes = std::size_t{256} << 10;
inline constexpr std::size_t most_upload_bytes = std::size_t{8} << 20;
/// Once it is unpacked, and its clutter is dropped.
inline constexpr std::size_t most_program_bytes = std::size_t{1} << 20;

/// The ids and names of the course's languages; of that one alone, unless it is empty.
Choices language_choices(const Visit& visit, const std::string& only = "");

/// Without the folders that some browsers send.
std::string own_name_of(const http::Upload& upload);

/// Writes the files of a field into a folder, under their own names, and returns their paths.
std::vector<std::string> save_uploads(const Visit& visit, const std::string& field,
                                      const std::string& folder);

/// The field `code`. Throws Error if it is too long.
std::string typed_code(const Visit& visit);

/// The files of the field `files`, or else the field `code` as `STEM.EXTENSION` of the field `language`.
/// Throws Error if there is no program, or it cannot be read or is too large.
source::Submission program_in(const Visit& visit, const std::string& stem);

/// The same of the field `code` alone.
source::Submission typed_program_in(const Visit& visit, const std::string& stem);

/// Says that a text has more signs of another language than of the one with this id; empty if it does not.
/// It is a guess, so it never stops a program.
std::string doubt_about_language(const Visit& visit, const Assignment& assignment, const std::string& id,
                                 const std::string& code);
/// The same for a program of one source file, whose name gives its language.
std::string doubt_about_language(const Visit& visit, const Assignment& assignment,
                                 const std::vector<process::File>& files);

}  // namespace gabarito::site::pages
