#include "harness/site/pages/programs.hpp"

#include <algorithm>

#include "harness/site/course/exercises.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/code.hpp"
#include "harness/toolchain/language.hpp"

namespace gabarito::site::pages {
namespace {

/// Read once: a change to the course's own languages takes a restart to show in the lists.
const std::vector<toolchain::Language>& known_languages(const Visit& visit) {
  static const std::vector<toolchain::Language> all =
      toolchain::load_languages(queue::own_languages(visit.folder()));
  return all;
}

source::Submission uploaded_program(const Visit& visit) {
  const process::TemporaryFolder scratch = visit.folder().new_scratch();
  save_uploads(visit, "files", scratch.path());
  try {
    return source::load_parts({{scratch.path()}});
  } catch (const Error& error) {
    throw wrong_call(queue::without_path(error.message(), scratch.path()));
  }
}

source::Submission within_limits(source::Submission program) {
  std::size_t bytes = 0;
  for (const process::File& file : program.files) bytes += file.content.size();
  if (bytes == 0) throw wrong_call({"refusal.no-source"});
  if (bytes > most_program_bytes)
    throw Refusal(413, {"error.submission-too-large", {{"limit", std::to_string(most_program_bytes >> 20)}}});
  return program;
}

/// `key` is the message for an assignment that takes any language.
std::string language_doubt(const Visit& visit, const Assignment& assignment, const toolchain::Language& taken,
                           const std::string& code, const std::string& key) {
  constexpr std::size_t most_read = std::size_t{16} << 10;
  const std::string start = text::to_utf8(std::string_view(code).substr(0, most_read));
  // A course's own language may have no signs, and would lose to any other.
  if (taken.looks_like.empty()) return "";
  const auto signs = [&](const toolchain::Language& one) { return one.looks_like.find_all(start).size(); };
  const toolchain::Language& likeliest = *std::ranges::max_element(known_languages(visit), {}, signs);
  if (signs(likeliest) <= signs(taken)) return "";
  return visit.say()(assignment.language == taken.id ? "site.looks-like-one-not-taken" : key,
                     {{"other", likeliest.name}, {"language", taken.name}});
}

}  // namespace

Choices language_choices(const Visit& visit, const std::string& only) {
  Choices choices;
  for (const toolchain::Language& language : known_languages(visit)) {
    if (only.empty() || language.id == only) choices.emplace_back(language.id, language.name);
  }
  return choices;
}

std::string own_name_of(const http::Upload& upload) {
  return text::to_utf8(upload.name.substr(upload.name.find_last_of("/\\") + 1));
}

std::vector<std::string> save_uploads(const Visit& visit, const std::string& field,
                                      const std::string& folder) {
  std::vector<std::string> paths;
  for (const http::Upload* upload : visit.uploads(field)) {
    const std::string name = own_name_of(*upload);
    if (name.starts_with('.')) continue;
    std::string path = (folder + "/").append(name);
    if (!course::is_plain_path(name) || std::ranges::count(paths, path) > 0)
      throw wrong_call({"refusal.file-name", {{"name", text::clip(text::printable(name), 80)}}});
    process::write_file(path, upload->content);
    paths.push_back(std::move(path));
  }
  return paths;
}

std::string typed_code(const Visit& visit) {
  std::string code = visit.text("code");
  if (code.size() > most_typed_bytes)
    throw Refusal(413, {"refusal.long-text", {{"limit", std::to_string(most_typed_bytes >> 10)}}});
  return code;
}

source::Submission program_in(const Visit& visit, const std::string& stem) {
  return visit.uploads("files").empty() ? typed_program_in(visit, stem)
                                        : within_limits(uploaded_program(visit));
}

source::Submission typed_program_in(const Visit& visit, const std::string& stem) {
  const std::string code = typed_code(visit);
  if (text::trim(code).empty()) throw wrong_call({"refusal.no-program"});
  const auto& languages = known_languages(visit);
  const auto language = std::ranges::find(languages, visit.line("language"), &toolchain::Language::id);
  if (language == languages.end()) throw wrong_call({"refusal.no-language"});
  return within_limits(source::make_submission({{stem + language->extensions.front(), code}}));
}

std::string doubt_about_language(const Visit& visit, const Assignment& assignment, const std::string& id,
                                 const std::string& code) {
  const auto& languages = known_languages(visit);
  const auto chosen = std::ranges::find(languages, id, &toolchain::Language::id);
  return chosen == languages.end()
             ? ""
             : language_doubt(visit, assignment, *chosen, code, "site.looks-like-other");
}

std::string doubt_about_language(const Visit& visit, const Assignment& assignment,
                                 const std::vector<process::File>& files) {
  std::vector<std::pair<const toolchain::Language*, const process::File*>> sources;
  for (const process::File& file : files) {
    const auto& languages = known_languages(visit);
    const auto named = std::ranges::find_if(
        languages, [&](const toolchain::Language& one) { return toolchain::is_source(one, file.path); });
    if (named != languages.end()) sources.emplace_back(&*named, &file);
  }
  return sources.size() != 1 ? ""
                             : language_doubt(visit, assignment, *sources.front().first,
                                              sources.front().second->content, "site.file-looks-like-other");
}

}  // namespace gabarito::site::pages
