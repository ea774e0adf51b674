#include "harness/cli/course_file.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>
#include <sstream>
#include <utility>

#include "harness/cli/settings.hpp"
#include "harness/process/files.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/language.hpp"

namespace gabarito::cli {
namespace {

constexpr std::size_t max_bytes = std::size_t{1} << 20;

/// A value as it would be typed after its option.
std::string word_of(const toml::node& node) {
  if (node.is_string()) return *node.value<std::string>();
  if (node.is_boolean()) return *node.value<bool>() ? "true" : "false";
  if (node.is_integer()) return std::to_string(*node.value<std::int64_t>());
  if (node.is_floating_point()) return fmt::format("{}", *node.value<double>());
  throw wrong_call({"error.config-single-value"});
}

const toml::table& table_of(const toml::node& node) {
  if (!node.is_table()) throw wrong_call({"error.config-table"});
  return *node.as_table();
}

bool knows(const Catalogue& catalogue, const std::string& rule_or_reading) {
  return catalogue.find_rule(rule_or_reading) != nullptr ||
         std::ranges::find(catalogue.readings, rule_or_reading, &ReadingInfo::key) !=
             catalogue.readings.end();
}

/// Applies one table of settings: the file's top level, or an exercise's own.
class Section {
 public:
  Section(const std::string& path, const Library& library, const Catalogue& catalogue, Settings& settings,
          gradebook::LatePenalty* late, bool is_shared)
      : path_(path),
        library_(library),
        catalogue_(catalogue),
        settings_(settings),
        late_(late),
        is_shared_(is_shared) {}

  /// Keys that are somebody else's to read.
  std::vector<std::string> passed_over;

  void apply(const toml::table& table) {
    each(table, [&](const std::string& key, const toml::node& node) {
      const std::string dashed = text::replace_all(key, "_", "-");
      if (std::ranges::count(passed_over, key) + std::ranges::count(passed_over, dashed) == 0)
        apply_key(dashed, node);
    });
  }

 private:
  /// Visits the entries of a table, and gives any complaint the line of its entry.
  template <class Visit>
  void each(const toml::node& table, Visit visit) {
    for (const auto& [key, node] : table_of(table)) {
      try {
        visit(std::string(key.str()), node);
      } catch (const Error& error) {
        Message message = error.message();
        message.arguments.insert({"where", fmt::format("{}:{}", path_, node.source().begin.line)});
        throw wrong_call(message);
      }
    }
  }

  /// At the top level a rule or a reading may be another exercise's.
  bool is_anothers(const std::string& name) const {
    return is_shared_ && !knows(catalogue_, name) &&
           std::ranges::any_of(library_, [&](const Exercise& other) { return knows(other.catalogue, name); });
  }

  static int points(const std::string& name, const toml::node& node, std::uint64_t most) {
    return static_cast<int>(whole_number(name, word_of(node), 0, most));
  }

  void apply_score(const std::string& key, const toml::node& node) {
    const std::string name = text::replace_all(key, "_", "-");
    std::vector<std::string> known{"memory-error"};
    for (const auto& [verdict, cap] : settings_.scoring.caps) known.push_back(verdict);
    if (std::ranges::find(known, name) == known.end()) throw not_a_choice("what.key", key, known);
    (name == known.front() ? settings_.scoring.memory_error : settings_.scoring.caps[name]) =
        points(name, node, 100);
  }

  void apply_late(const toml::node& table) {
    gradebook::LatePenalty late = late_ != nullptr ? *late_ : gradebook::LatePenalty();
    bool has_rate = false;
    each(table, [&](const std::string& key, const toml::node& node) {
      const std::string name = text::replace_all(key, "_", "-");
      const std::vector<std::string> known{"per-day", "percent-per-day", "most", "grace-minutes"};
      if (std::ranges::find(known, name) == known.end()) throw not_a_choice("what.key", key, known);
      if (name == "grace-minutes") {
        late.grace_minutes = points(name, node, 100'000);
        return;
      }
      const std::optional<double> value = sheets::parse_decimal(word_of(node));
      if (!value || *value > 100)
        throw wrong_call({"late.bad-points", {{"name", name}, {"word", word_of(node)}}});
      (name == "most" ? late.most : late.per_day) = *value;
      if (name == "most") return;
      if (std::exchange(has_rate, true)) throw wrong_call({"late.two-forms"});
      using Unit = gradebook::LatePenalty::Unit;
      late.unit = name == "per-day" ? Unit::points : Unit::percent;
    });
    if (late_ != nullptr) *late_ = late;
  }

  void apply_enforce(const toml::node& node) {
    std::vector<std::string> ids;
    if (!node.is_array()) ids.push_back(word_of(node));
    for (const toml::node& item : node.is_array() ? *node.as_array() : toml::array())
      ids.push_back(word_of(item));
    for (const std::string& id : ids) {
      if (!is_anothers(id)) apply_setting("enforce", id, catalogue_, settings_);
    }
  }

  void apply_dialogue(const toml::node& node) {
    if (!node.is_array()) throw wrong_call({"error.config-dialogue"});
    settings_.dialogue.clear();
    for (const toml::node& line : *node.as_array()) settings_.dialogue.push_back(word_of(line));
    if (std::ranges::count(settings_.dialogue, input_mark) > 1) throw wrong_call({"error.config-dialogue"});
  }

  void apply_key(const std::string& key, const toml::node& node) {
    static const std::vector<std::string> plain{"seed",         "cases",  "time-limit", "time-budget",
                                                "memory-limit", "output", "input",      "language",
                                                "run",          "reveal"};
    if (std::ranges::find(plain, key) != plain.end())
      return apply_setting(key, word_of(node), catalogue_, settings_);
    if (key == "dialogue") return apply_dialogue(node);
    if (key == "enforce") return apply_enforce(node);
    if (key == "late") return apply_late(node);
    if (key == "score")
      return each(node, [&](const std::string& name, const toml::node& value) { apply_score(name, value); });
    if (key == "sanitize") {
      if (!node.is_boolean()) throw not_a_choice("what.value", word_of(node), {"true", "false"});
      settings_.sanitize = *node.value<bool>();
    } else if (key == "readings" && node.is_string()) {
      apply_setting("reading", word_of(node), catalogue_, settings_);
    } else if (key == "readings") {
      each(node, [&](const std::string& name, const toml::node& value) {
        if (!is_anothers(name)) apply_setting("reading", name + "=" + word_of(value), catalogue_, settings_);
      });
    } else if (key == "weights") {
      each(node, [&](const std::string& id, const toml::node& value) {
        if (!is_anothers(id))
          settings_.scoring.weights[rule_named(id, catalogue_).id] = points(id, value, 1000);
      });
    } else if (!is_shared_ ||
               (key != "version" && key != "languages" && exercise_named(key, library_) == nullptr)) {
      std::vector<std::string> known = plain;
      known.insert(known.end(),
                   {"dialogue", "enforce", "late", "score", "sanitize", "readings", "weights", "languages"});
      known.insert(known.end(), passed_over.begin(), passed_over.end());
      for (const Exercise& exercise : library_) known.push_back(exercise.catalogue.id);
      throw not_a_choice("what.key", key, known);
    }
  }

  const std::string& path_;
  const Library& library_;
  const Catalogue& catalogue_;
  Settings& settings_;
  gradebook::LatePenalty* late_;
  bool is_shared_;
};

/// Text that was copied from a page has no-break spaces, which TOML takes only inside a string.
toml::table parse_typed(const std::string& content) {
  try {
    return toml::parse(content);
  } catch (const toml::parse_error&) {
    return toml::parse(text::replace_all(content, "\u00A0", " "));
  }
}

toml::table load(const std::string& path) {
  try {
    const std::string bytes = process::read_file(path, max_bytes);
    if (bytes.size() > max_bytes) throw wrong_call({"error.config-too-large", {{"where", path}}});
    const std::string content = text::to_utf8(bytes);
    return parse_typed(content.find('\n') == std::string::npos ? text::replace_all(content, "\r", "\n")
                                                               : content);
  } catch (const toml::parse_error& error) {
    throw wrong_call({"error.config-syntax",
                      {{"where", fmt::format("{}:{}", path, error.source().begin.line)},
                       {"reason", std::string(error.description())}}});
  } catch (const std::system_error& error) {
    throw wrong_call({"error.cannot-read", {{"path", path}, {"reason", error.code().message()}}});
  }
}

std::string languages_in(const toml::table& file) {
  if (!file.contains("languages")) return "";
  std::ostringstream text;
  text << table_of(*file.get("languages"));
  toolchain::load_languages(text.str());
  return text.str();
}

}  // namespace

std::string course_languages(const std::string& path) { return languages_in(load(path)); }

void apply_course_file(const std::string& path, const Library& library, const Catalogue& catalogue,
                       Settings& settings, gradebook::LatePenalty* late) {
  const toml::table file = load(path);
  if (file["version"].value_or(course_file_version) > course_file_version)
    throw wrong_call({"error.config-too-new", {{"where", path}}});
  settings.own_languages = languages_in(file);
  Section shared(path, library, catalogue, settings, late, true);
  // A folder's table has the folder's name. One that lies beside the course file is another week's.
  const bool is_folder = exercise_named(catalogue.id, library) == nullptr;
  for (const auto& [key, node] : file) {
    std::error_code missing;
    const auto beside = std::filesystem::path(path).parent_path() / key.str();
    const bool is_exercise = std::filesystem::exists(beside / "input.spec", missing) ||
                             std::filesystem::exists(beside / "calls.spec", missing) ||
                             std::filesystem::exists(beside / "exercise.toml", missing);
    if (node.is_table() && (is_exercise || (is_folder && key == catalogue.id)))
      shared.passed_over.emplace_back(key.str());
  }
  shared.apply(file);
  if (const toml::table* own = is_folder ? file[catalogue.id].as_table() : nullptr)
    Section(path, library, catalogue, settings, late, false).apply(*own);
  for (const auto& [key, node] : file) {
    const Exercise* exercise = exercise_named(std::string(key.str()), library);
    if (exercise == nullptr) continue;
    // The other exercises' tables are checked too, so that a teacher sees a slip before the class does.
    Settings unused = default_settings(exercise->catalogue);
    unused.own_languages = settings.own_languages;
    const bool is_own = exercise->catalogue.id == catalogue.id;
    Section(path, library, exercise->catalogue, is_own ? settings : unused, is_own ? late : nullptr, false)
        .apply(table_of(node));
  }
}

void apply_folder_settings(const authored::Folder& folder, const Catalogue& catalogue, Settings& settings,
                           gradebook::LatePenalty* late) {
  settings.own_languages = folder.own_languages;
  const std::string path = folder.path_of("exercise.toml");
  const Library none;
  Section section(path, none, catalogue, settings, late, true);
  section.passed_over = authored::own_keys();
  section.apply(toml::parse(folder.settings));
}

}  // namespace gabarito::cli
