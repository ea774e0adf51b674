#include "harness/authored/folder/folder.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/authored/calls/frame.hpp"
#include "harness/authored/folder/key_file.hpp"
#include "harness/authored/folder/keys.hpp"
#include "harness/authored/folder/sentence.hpp"
#include "harness/text/digest.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/plain.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_text_bytes = std::size_t{1} << 20;
constexpr std::size_t most_example_bytes = std::size_t{64} << 20;
constexpr std::size_t most_entries = 1000;

/// A name that is safe in a message's key and in a file's name.
std::string id_of(const std::string& name) {
  static const text::Pattern other(R"([^A-Za-z0-9_]+)");
  const std::string id = other.replace_all(text::plain(name), "-");
  return id.empty() || id == "-" ? "exercise" : id;
}

/// In which 2 comes before 10.
std::string sorting_name(const std::string& name) {
  constexpr std::size_t digits = 20;
  static const text::Pattern run(R"((\d+)|(\D+))");
  std::string key;
  for (const text::Match& match : run.find_all(name)) {
    const std::string& number = match.groups[0];
    if (!number.empty()) key.append(digits - std::min(digits, number.size()), '0');
    key += number + match.groups[1];
  }
  return key + '\0' + name;
}

class FolderReader {
 public:
  explicit FolderReader(Folder& folder) : folder_(folder) {}

  void read() {
    const std::optional<Script> solution = only("solution");
    if (!solution) throw refusal("no-solution", "");
    folder_.solution = *solution;
    folder_.checker = only("checker");
    folder_.generator = only("generator");
    folder_.validator = only("validator");
    folder_.right = all_in("right");
    folder_.wrong = all_in("wrong");
    folder_.invariants = all_in("invariants");
    folder_.given = files_in("given");
    folder_.start = files_in("start");
    folder_.has_calls = fs::exists(folder_.path_of("calls.spec"));
    if (folder_.has_calls && (folder_.generator || fs::exists(folder_.path_of("input.spec"))))
      throw refusal("calls-and-input", "");
    folder_.spec = prose(folder_.spec_name());
    static const text::Pattern statement(R"((?m)^\s*[^#\s])");
    folder_.has_no_input =
        folder_.spec && !statement.is_in(*folder_.spec) && !folder_.generator && !folder_.has_calls;
    if (folder_.has_no_input) folder_.spec.reset();
    if (folder_.spec) folder_.spec = text::composed(*folder_.spec);
    read_settings();
    read_statement();
    folder_.examples = tests_in("examples");
    folder_.fixed = tests_in("fixed");
    require_one_kind_of_input();
    folder_.digest = text::sha256(listing_);
  }

 private:
  Error refusal(const std::string& cause, const std::string& inner, const std::string& other = "") const {
    return wrong_call({"folder." + cause,
                       {{"where", inner.empty() ? folder_.path : folder_.path_of(inner)}, {"other", other}}});
  }

  /// Without hidden files, and what editors and compilers leave behind.
  std::vector<std::string> names_in(const std::string& inner) const {
    static const text::Pattern stray(
        R"((?i)\A[.#]|~\z|\.(?:bak|orig|swp|md|o|exe|class|pyc)\z|\A__pycache__\z)");
    std::vector<std::string> names;
    if (!fs::is_directory(folder_.path_of(inner))) return names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_.path_of(inner))) {
      if (!stray.is_in(entry.path().filename().native())) names.push_back(entry.path().filename());
      if (names.size() > most_entries) throw refusal("too-many", inner, std::to_string(most_entries));
    }
    std::ranges::sort(names, {}, sorting_name);
    return names;
  }

  void list(const std::string& inner, const std::string& content) {
    listing_ += text::sha256(content) + " " + text::sha256(inner) + "\n";
  }

  /// A link could bring any file of whoever runs the folder into a report.
  void refuse_link(const std::string& inner) const {
    const fs::path target = fs::weakly_canonical(folder_.path_of(inner));
    if (!target.native().starts_with((fs::canonical(folder_.path) / "").native()))
      throw refusal("link", inner);
  }

  std::optional<std::string> unlisted_bytes(const std::string& inner, std::size_t most) const {
    if (!fs::exists(folder_.path_of(inner))) return std::nullopt;
    refuse_link(inner);
    if (!fs::is_regular_file(folder_.path_of(inner))) throw refusal("not-a-file", inner);
    std::string content = process::read_file(folder_.path_of(inner), most);
    if (content.size() > most) throw refusal("too-large", inner);
    return content;
  }

  std::optional<std::string> bytes(const std::string& inner, std::size_t most) {
    std::optional<std::string> content = unlisted_bytes(inner, most);
    if (content) list(inner, *content);
    return content;
  }

  static std::string as_text(const std::string& content) {
    return text::replace_all(text::to_utf8(content), "\r\n", "\n");
  }

  std::optional<std::string> prose(const std::string& inner) {
    const std::optional<std::string> content = bytes(inner, most_text_bytes);
    return content ? std::optional(as_text(*content)) : std::nullopt;
  }

  bool is_program(const std::string& inner) const {
    // A bare name is what a compiler made of the source beside it.
    return fs::is_directory(folder_.path_of(inner)) || !process::extension(inner).empty();
  }

  Script script(const std::string& inner) {
    refuse_link(inner);
    Script made{inner, id_of(process::stem(inner)), source::load_submission(folder_.path_of(inner))};
    for (const process::File& file : made.source.files) {
      list(fs::path(inner) / file.path, file.content);
      if (made.sentence.empty()) made.sentence = first_comment(file.content);
    }
    return made;
  }

  std::vector<process::File> files_in(const std::string& inner) {
    return names_in(inner).empty() ? std::vector<process::File>() : script(inner).source.files;
  }

  std::optional<Script> only(const std::string& role) {
    std::optional<Script> found;
    for (const std::string& name : names_in("")) {
      if (text::lower_case(process::stem(name)) != role || !is_program(name)) continue;
      if (found) throw refusal("two-programs", name, found->path);
      found = script(name);
    }
    return found;
  }

  std::vector<Script> all_in(const std::string& inner) {
    std::vector<Script> scripts;
    for (const std::string& name : names_in(inner)) {
      const std::string path = fs::path(inner) / name;
      if (!is_program(path)) continue;
      Script next = script(path);
      const auto namesake = std::ranges::find(scripts, next.id, &Script::id);
      // Only the others' names are ids.
      if (namesake != scripts.end() && inner != "right") throw refusal("two-programs", path, namesake->path);
      scripts.push_back(std::move(next));
    }
    return scripts;
  }

  void read_settings() {
    folder_.settings = as_text(unlisted_bytes("exercise.toml", most_text_bytes).value_or(""));
    apply_own_keys(folder_);
    // The title decides no verdict, so a new one calls for no regrade.
    list("exercise.toml", without_title(folder_.settings));
  }

  void read_statement() {
    for (const auto& [language, name] : {std::pair{"en", "statement.en.md"}, {"pt", "statement.pt.md"}}) {
      if (const auto said = prose(name)) folder_.statement[language] = *said;
    }
    folder_.statement.merge(in_any_language(prose("statement.md").value_or("")));
    folder_.statement = completed(std::move(folder_.statement));
  }

  std::vector<ExampleFile> tests_in(const std::string& inner) {
    std::vector<ExampleFile> tests;
    for (const std::string& name : names_in(inner)) {
      if (process::extension(name) != ".in") continue;
      const std::string path = fs::path(inner) / name;
      const std::string stem = fs::path(inner) / process::stem(name);
      ExampleFile test{path, as_text(bytes(path, room_).value_or(""))};
      room_ -= std::min(room_, test.input.size());
      test.output = bytes(stem + ".out", room_);
      if (!test.output) test.output = bytes(stem + ".ans", room_);
      test.key = bytes(stem + ".key", room_);
      if (const auto listed = prose(stem + ".args")) test.checker_arguments = text::split(*listed, '\n');
      room_ -= std::min(room_, test.output.value_or("").size() + test.key.value_or("").size());
      tests.push_back(std::move(test));
    }
    return tests;
  }

  void require_one_kind_of_input() const {
    const bool has_own = folder_.spec || folder_.generator || folder_.has_no_input;
    const bool is_of_tests = folder_.from_tests != FromTests::no;
    if (is_of_tests && (has_own || !folder_.inputs.empty() || folder_.tests().empty() ||
                        (folder_.from_tests == FromTests::varied && !folder_.validator)))
      throw refusal("from-tests-alone", "exercise.toml");
    if (!has_own && !is_of_tests && folder_.inputs.empty()) throw refusal("no-inputs", "");
    if (has_own && !folder_.inputs.empty()) throw refusal("two-inputs", "exercise.toml");
    const auto has_condition = [](const OwnRule& rule) { return !rule.when.empty(); };
    if (std::ranges::any_of(folder_.rules, has_condition) && !folder_.spec)
      throw refusal("rules-need-spec", "exercise.toml");
  }

  Folder& folder_;
  std::string listing_;
  std::size_t room_ = most_example_bytes;
};

}  // namespace

std::vector<const ExampleFile*> Folder::tests() const {
  std::vector<const ExampleFile*> all;
  for (const std::vector<ExampleFile>* some : {&examples, &fixed}) {
    for (const ExampleFile& test : *some) all.push_back(&test);
  }
  return all;
}

source::Submission solution_as_handed_in(const Folder& folder) {
  std::vector<process::File> files = folder.solution.source.files;
  const std::string extension = fs::path(folder.solution.path).extension();
  if (extension.empty()) return folder.solution.source;
  files[0].path = folder.id + extension;
  for (const process::File& file : folder.given) {
    const std::string beside = process::stem(file.path) + extension;
    if (process::extension(file.path).starts_with(".h") && !calls::is_among(folder.given, beside))
      files[0].path = beside;
  }
  for (const process::File& file : folder.start) {
    if (file.path.ends_with(extension) && !calls::is_among(folder.given, file.path))
      files[0].path = file.path;
  }
  return source::make_submission(files);
}

Folder read_folder(const std::string& path) {
  Folder folder{path};
  while (folder.path.size() > 1 && folder.path.ends_with('/')) folder.path.pop_back();
  try {
    folder.id = id_of(fs::canonical(path).filename());
    FolderReader(folder).read();
  } catch (const std::system_error& error) {
    throw wrong_call({"error.cannot-read", {{"path", path}, {"reason", error.code().message()}}});
  }
  return folder;
}

}  // namespace gabarito::authored
