#include "harness/toolchain/candidates.hpp"

#include <algorithm>
#include <set>

#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/code.hpp"

namespace gabarito::toolchain {
namespace {

using process::File;

/// A text that is larger is data.
constexpr std::size_t largest_text = std::size_t{256} << 10;

/// Notepad may have saved it in UTF-16.
std::string text_of(const File& file) { return text::to_utf8(file.content); }

std::string without_text_extension(std::string path) {
  while (process::extension(path) == ".txt") path.resize(path.size() - std::string_view(".txt").size());
  return path;
}

/// How many signs of the language a file of plain text shows.
std::size_t likeness(const Language& language, const File& file) {
  const std::string extension = process::extension(file.path);
  if ((!extension.empty() && extension != ".txt") || file.content.size() > largest_text) return 0;
  const std::string content = text_of(file);
  return content.find('\0') == std::string::npos ? language.looks_like.find_all(content).size() : 0;
}

bool is_named_as_source(const std::vector<Language>& languages, const File& file) {
  const std::string path = without_text_extension(file.path);
  return std::ranges::any_of(languages, [&](const Language& language) {
    return has_extension(language.extensions, path) || has_extension(language.headers, path);
  });
}

/// The language that a file is in, by its name or else by its content; null if there is none.
const Language* language_of(const std::vector<Language>& languages, const File& file) {
  const Language* best = nullptr;
  std::size_t most = 0;
  const bool is_named = is_named_as_source(languages, file);
  for (const Language& language : languages) {
    const std::size_t signs = !is_named ? likeness(language, file)
                              : is_source(language, without_text_extension(file.path)) ? 1
                                                                                       : 0;
    if (signs > most) best = &language;
    most = std::max(most, signs);
  }
  return best;
}

/// `files` are all in the language, and none is blank.
void add_candidates(const Language& language, const std::vector<const File*>& files,
                    std::vector<Candidate>& candidates) {
  static const text::Pattern settings(
      R"((?i)(?:\.config\.\w+|(?:^|/)(?:setup|conftest|conf|gulpfile|gruntfile)\.\w+)\z)");
  std::set<std::string> imported;
  std::set<const File*> with_entry;
  for (const File* file : files) {
    const File decoded{without_text_extension(file->path), text_of(*file)};
    if (is_source(language, decoded.path) && !is_test(file->path))
      imported.merge(imports_of(language, decoded));
    if (has_entry(language, decoded)) with_entry.insert(file);
  }
  std::set<std::pair<std::string, std::string_view>> seen;
  for (const File* file : files) {
    const std::string path = without_text_extension(file->path);
    const bool guessed = !is_source(language, path);
    const bool starts = language.is_script() || with_entry.contains(file);
    // Where no file has an entry point, the compiler is the one to say so.
    if (!starts && (guessed || !with_entry.empty())) continue;
    if (!seen.emplace(folder_of(path), file->content).second) continue;
    const bool aside =
        !starts || guessed || is_test(path) || settings.is_in(path) || imported.contains(module_name(path));
    candidates.push_back({language, file->path, aside, guessed});
  }
}

/// Where one language is asked for, says that a file is named as a program in another that we know.
std::optional<Message> wrong_language_in(const source::Submission& submission,
                                         const std::vector<Language>& languages, const Language& wanted) {
  for (const File& file : submission.files) {
    const std::string path = without_text_extension(file.path);
    const auto named =
        std::ranges::find_if(languages, [&](const Language& one) { return is_source(one, path); });
    if (named != languages.end() && !is_source(wanted, path))
      return Message{"unchecked.wrong-language",
                     {{"file", file.path}, {"language", named->name}, {"wanted", wanted.name}}};
  }
  return std::nullopt;
}

Message nothing_to_judge(const source::Submission& submission, const std::vector<Language>& languages,
                         const std::vector<Language>& allowed) {
  if (allowed.size() == 1) {
    if (std::optional<Message> wrong = wrong_language_in(submission, languages, allowed.front()))
      return *wrong;
  }
  if (std::optional<Message> other = other_language_in(submission, allowed)) return *other;
  if (!submission.documents.empty() && source_files(submission, languages).empty())
    return {"unchecked.document", {{"files", text::join(submission.documents, ", ")}}};
  const auto is_blank = [](const File& file) { return text::trim(text_of(file)).empty(); };
  const auto is_blank_source = [&](const File& file) { return is_blank(file) && language_of(allowed, file); };
  if (std::ranges::all_of(submission.files, is_blank) ||
      std::ranges::any_of(submission.files, is_blank_source))
    return {"unchecked.empty"};
  Words extensions;
  for (const Language& known : allowed) extensions.push_back(known.extensions.front());
  return {"unchecked.no-source", {{"extensions", text::join(extensions, " ")}}};
}

}  // namespace

std::vector<Candidate> find_candidates(const source::Submission& submission,
                                       const std::vector<Language>& languages, const std::string& wanted,
                                       const Words& hints) {
  std::vector<Language> allowed = languages;
  if (!wanted.empty())
    std::erase_if(allowed, [&](const Language& language) { return language.id != wanted; });
  std::map<const Language*, std::vector<const File*>> by_language;
  std::map<std::string, std::ptrdiff_t> sizes;
  for (const File& file : submission.files) {
    const Language* language = language_of(allowed, file);
    if (language != nullptr && !text::trim(text_of(file)).empty()) by_language[language].push_back(&file);
    sizes[file.path] = std::ssize(file.content);
  }
  std::vector<Candidate> candidates;
  for (const auto& [language, files] : by_language) add_candidates(*language, files, candidates);
  if (candidates.empty()) throw Unclear{nothing_to_judge(submission, languages, allowed)};
  const std::set<std::string> usual_names{"main", "__main__", "principal", "index", "app", "program"};
  std::ranges::stable_sort(candidates, {}, [&](const Candidate& candidate) {
    const std::string path = text::lower_case(candidate.main);
    const auto is_in_path = [&](const std::string& hint) { return path.find(hint) != std::string::npos; };
    return std::tuple(candidate.aside, candidate.guessed, std::ranges::none_of(hints, is_in_path),
                      !usual_names.contains(module_name(path)), std::ranges::count(path, '/'),
                      -sizes.at(candidate.main));
  });
  return candidates;
}

std::string source_path(const Language& language, const File& file, bool guess) {
  std::string path = without_text_extension(file.path);
  for (const Words* extensions : {&language.extensions, &language.headers, &language.also_compiles}) {
    if (has_extension(*extensions, path)) return path;
  }
  return guess && likeness(language, file) > 0 ? path + language.extensions.front() : file.path;
}

std::optional<Message> other_language_in(const source::Submission& submission,
                                         const std::vector<Language>& languages, std::size_t size) {
  std::optional<Message> message;
  Words names;
  for (const Language& language : languages) names.push_back(language.name);
  for (const File& file : submission.files) {
    const std::optional<std::string> name = source::other_language(without_text_extension(file.path));
    if (!name || file.content.size() <= size || is_named_as_source(languages, file)) continue;
    size = file.content.size();
    message = {"unchecked.other-language",
               {{"file", file.path}, {"language", *name}, {"languages", text::join(names, ", ")}}};
  }
  return message;
}

Words source_files(const source::Submission& submission, const std::vector<Language>& languages) {
  Words paths;
  for (const File& file : submission.files) {
    if (is_named_as_source(languages, file) || language_of(languages, file) != nullptr ||
        source::other_language(without_text_extension(file.path)))
      paths.push_back(file.path);
  }
  return paths;
}

}  // namespace gabarito::toolchain
