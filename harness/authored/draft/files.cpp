#include "harness/authored/draft/files.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "harness/source/archive.hpp"
#include "harness/text/ascii.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace drafting {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_file = std::size_t{8} << 20;
constexpr std::uint64_t most_bundle_bytes = std::uint64_t{2} << 30;

bool is_hidden(const std::string& path) {
  return path.starts_with('.') || path.find("/.") != std::string::npos || path.starts_with("__MACOSX");
}

void read_archive(const std::string& path, source::Allowance& allowance, Bundle& bundle) {
  source::Archive archive = source::Archive::at(path, path, allowance);
  while (const std::optional<source::Member> member = archive.next()) {
    if (member->kind == source::Member::Kind::folder || is_hidden(member->path)) continue;
    if (member->kind == source::Member::Kind::link || member->size > largest_file) {
      bundle.passed_over.push_back(member->path);
      continue;
    }
    std::string content;
    if (const auto damage = archive.read([&](std::string_view piece) { content += piece; }))
      throw wrong_call(*damage);
    bundle.files.push_back({member->path, std::move(content), member->executable});
  }
}

void read_tree(const std::string& path, source::Allowance& allowance, Bundle& bundle) {
  const std::string root = fs::canonical(path) / "";
  for (auto entry = fs::recursive_directory_iterator(path); entry != fs::recursive_directory_iterator();
       ++entry) {
    const std::string name = entry->path().lexically_relative(path);
    if (is_hidden(name)) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file() && entry->file_size() <= largest_file &&
               fs::canonical(entry->path()).native().starts_with(root)) {
      allowance.take(path, 1, entry->file_size());
      bundle.files.push_back({name, process::read_file(fs::canonical(entry->path()), largest_file),
                              (entry->status().permissions() & fs::perms::owner_exec) != fs::perms::none});
    } else if (entry->is_symlink() || !entry->is_directory()) {
      bundle.passed_over.push_back(name);
    }
  }
}

/// VPL compares loosely unless the answer is in quotes. A pattern is no answer at all.
std::optional<std::string> vpl_answer(std::string_view value) {
  static const text::Pattern pattern(R"((?s)^/.*/[im]*$)");
  value = text::trim(value);
  if (pattern.is_in(value)) return std::nullopt;
  if (value.starts_with("*\"") || (value.size() > 1 && value[0] == '*' && text::is_digit(value[1])))
    value.remove_prefix(1);
  if (value.size() > 1 && value.starts_with('"') && value.ends_with('"'))
    value = value.substr(1, value.size() - 2);
  return std::string(value) + (value.ends_with('\n') ? "" : "\n");
}

std::vector<ExampleFile> vpl_cases(const std::string& content) {
  static const text::Pattern statement(
      R"((?i)^\s*(case|input|output|grade ?reduction|fail ?message|program ?(?:arguments|to ?run)|expected ?exit ?code|variation|time ?limit)\s*= ?(.*))");
  std::vector<std::map<std::string, std::string>> cases;
  std::string ignored;
  std::string* value = &ignored;
  for (const std::string& line : text::split(text::replace_all(content, "\r", ""), '\n')) {
    const std::vector<text::Match> match = statement.find_all(line);
    if (match.empty()) {
      *value += line + "\n";
      continue;
    }
    const std::string key = text::lower_case(match[0].groups[0]);
    if (key == "case" || cases.empty() || (key == "input" && cases.back().contains(key)))
      cases.emplace_back();
    // Of several answers, the first is the one that VPL shows.
    value = cases.back().contains(key) ? &ignored : &cases.back()[key];
    *value = match[0].groups[1] + "\n";
  }
  std::vector<ExampleFile> examples;
  for (const auto& one : cases) {
    if (!one.contains("input")) continue;
    examples.push_back({std::to_string(examples.size() + 1),
                        std::string(text::trim_end(one.at("input"))) + "\n",
                        one.contains("output") ? vpl_answer(one.at("output")) : std::nullopt});
  }
  return examples;
}

/// A path without the words that say whether it is an input or an answer, and which of the two it is.
std::pair<std::string, char> role_of(const std::string& path) {
  static const text::Pattern input(R"((?i)(^|[^a-z])(?:inputs?|in|entradas?)([^a-z]|$))");
  static const text::Pattern answer(
      R"((?i)(^|[^a-z])(?:outputs?|out|ans|answers?|sol|res|expected|sa(?:i|í)das?)([^a-z]|$))");
  std::string bare = path.ends_with(".txt") ? path.substr(0, path.size() - 4) : path;
  char role = 0;
  // The last such word decides, as in `input-tests/1.out`.
  std::size_t last = 0;
  for (const auto& [pattern, letter] : {std::pair{&input, 'i'}, {&answer, 'a'}}) {
    for (const text::Match& match : pattern->find_all(path)) {
      if (match.offset >= last) std::tie(last, role) = std::pair(match.offset, letter);
    }
  }
  for (int pass = 0; pass < 2; ++pass) bare = answer.replace_all(input.replace_all(bare, "\\1\\2"), "\\1\\2");
  static const text::Pattern gaps(R"([^A-Za-z0-9_]+)");
  static const text::Pattern ends(R"(^[-_]+|[-_]+$)");
  return {ends.replace_all(gaps.replace_all(bare, "-"), ""), role};
}

}  // namespace
}  // namespace drafting

Bundle read_bundle(const std::string& path) {
  using namespace drafting;
  Bundle bundle;
  source::Allowance allowance(source::max_members, most_bundle_bytes);
  try {
    if (fs::is_directory(path)) {
      read_tree(path, allowance, bundle);
    } else if (!fs::is_regular_file(path)) {
      throw wrong_call({fs::exists(path) ? "error.not-a-file" : "error.no-such-file", {{"path", path}}});
    } else if (source::is_archive(path) || path.ends_with(".kpp")) {
      read_archive(path, allowance, bundle);
    } else if (fs::file_size(path) <= largest_file) {
      bundle.files.push_back({process::base_name(path), process::read_file(path, largest_file)});
    }
  } catch (const std::system_error& error) {
    throw wrong_call({"error.cannot-read", {{"path", path}, {"reason", error.code().message()}}});
  }
  std::ranges::sort(bundle.files, {}, &process::File::path);
  std::ranges::sort(bundle.passed_over);
  return bundle;
}

std::vector<ExampleFile> find_examples(const std::vector<process::File>& files) {
  using namespace drafting;
  static const text::Pattern vpl(R"((?im)\A\s*case\s*=)");
  std::vector<ExampleFile> examples;
  std::map<std::string, const std::string*> answers;
  bool names_tell = false;
  for (const process::File& file : files) {
    if (file.path.ends_with(".cases") || vpl.is_in(file.content)) return vpl_cases(file.content);
    const auto [name, role] = role_of(file.path);
    names_tell = names_tell || role == 'i';
    if (role == 'a') answers[name] = &file.content;
  }
  std::set<std::string> taken;
  for (const process::File& file : files) {
    const auto [name, role] = role_of(file.path);
    static const text::Pattern plain(R"((?:^|/)[^.]*(?:\.txt|\.dat)?$)");
    if (names_tell ? role != 'i' : role == 'a' || (files.size() > 1 && !plain.is_in(file.path))) continue;
    std::string own = name.empty() ? "1" : name;
    while (!taken.insert(own).second) own += "-1";
    examples.push_back(
        {own, file.content, answers.contains(name) ? std::optional(*answers.at(name)) : std::nullopt});
  }
  return examples;
}

std::vector<process::File> files_of(const std::vector<ExampleFile>& examples) {
  std::vector<process::File> files;
  for (const ExampleFile& example : examples) {
    files.push_back({"examples/" + example.path + ".in", example.input});
    if (example.output) files.push_back({"examples/" + example.path + ".out", *example.output});
  }
  return files;
}

std::vector<process::File> files_of(const source::Submission& program, const std::string& name) {
  std::vector<process::File> files = program.files;
  for (process::File& file : files) {
    // `.C` is C++, so the extension keeps its case.
    file.path =
        name + (files.size() == 1 ? drafting::fs::path(file.path).extension().native() : "/" + file.path);
    file.executable = false;
  }
  return files;
}

void write_new_files(const std::string& folder, const std::vector<process::File>& files) {
  namespace fs = std::filesystem;
  try {
    std::vector<process::File> missing;
    for (const process::File& file : files) {
      const std::string path = folder + "/" + file.path;
      if (!fs::exists(fs::symlink_status(path))) {
        missing.push_back(file);
      } else if (!fs::is_regular_file(path) ||
                 process::read_file(path, file.content.size()) != file.content) {
        throw wrong_call({"new.would-overwrite", {{"path", path}}});
      }
    }
    process::write_files(folder, missing);
  } catch (const std::system_error& error) {
    throw wrong_call({"error.cannot-write", {{"path", folder}, {"reason", error.code().message()}}});
  }
}

}  // namespace gabarito::authored
