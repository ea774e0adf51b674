#include "harness/cli/settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <random>

#include "harness/authored/folder/programs.hpp"
#include "harness/cli/console.hpp"
#include "harness/cli/course_file.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/process/parallel.hpp"
#include "harness/sandbox/sandbox.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/language.hpp"

namespace gabarito::cli {
namespace {

constexpr std::uint64_t most_cases = 100'000'000;
constexpr std::uint64_t most_jobs = 256;

void apply_reading(const std::string& word, const Catalogue& catalogue, Settings& settings) {
  if (word == "any") {
    for (const ReadingInfo& info : catalogue.readings) {
      if (info.effect != ReadingInfo::Effect::on_source) settings.open_readings.insert(info.key);
    }
    return;
  }
  const std::string key = word.substr(0, word.find('='));
  const std::string value = word.substr(std::min(word.size(), key.size() + 1));
  const auto info = std::ranges::find(catalogue.readings, key, &ReadingInfo::key);
  if (info == catalogue.readings.end())
    throw not_a_choice("what.reading", key, names_of(catalogue.readings, &ReadingInfo::key));
  // Where `any` is itself a value, it means that value.
  if (std::ranges::find(info->values, value) != info->values.end()) {
    settings.readings[key] = value;
    settings.open_readings.erase(key);
  } else if (value == "any") {
    settings.open_readings.insert(key);
  } else {
    throw not_a_choice("what.reading", word,
                       names_of(info->values, [&](const std::string& known) { return key + "=" + known; }));
  }
}

/// A channel, a spelling, or both.
void apply_input(const std::string& word, const Catalogue& catalogue, Settings& settings) {
  settings.ways = catalogue.ways;
  if (word == "auto") return;
  std::vector<std::string> known{"auto"};
  std::erase_if(settings.ways, [&](Way way) {
    const Way plain{way.channel == Channel::asked_stem ? Channel::asked : way.channel, way.spelling};
    const std::vector<std::string> parts = text::split(catalogue.name_of(plain), ':');
    for (const std::string& part : parts) {
      if (std::ranges::find(known, part) == known.end()) known.push_back(part);
    }
    return word != catalogue.name_of(way) && word != catalogue.name_of(plain) &&
           std::ranges::find(parts, word) == parts.end();
  });
  if (settings.ways.empty()) throw not_a_choice("what.input", word, known);
}

void apply_language(const std::string& word, Settings& settings) {
  const std::vector<std::string> known =
      names_of(toolchain::load_languages(settings.own_languages), &toolchain::Language::id);
  if (std::ranges::find(known, word) == known.end()) throw not_a_choice("what.language", word, known);
  settings.language = word;
}

std::string one_of(const std::string& name, const std::string& word,
                   const std::vector<std::string>& choices) {
  if (std::ranges::find(choices, word) == choices.end()) throw not_a_choice("what." + name, word, choices);
  return word;
}

}  // namespace

std::uint64_t whole_number(const std::string& name, const std::string& word, std::uint64_t least,
                           std::uint64_t most) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error == std::errc() && end == word.data() + word.size() && value >= least && value <= most)
    return value;
  throw wrong_call(
      {"error.whole-number",
       {{"name", name}, {"word", word}, {"least", std::to_string(least)}, {"most", std::to_string(most)}}});
}

double seconds(const std::string& name, const std::string& word, double least, double most) {
  const std::string number = text::replace_all(word, ",", ".");
  double value = 0;
  const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), value);
  if (error == std::errc() && end == number.data() + number.size() && value >= least && value <= most)
    return value;
  throw wrong_call({"error.seconds",
                    {{"name", name},
                     {"word", word},
                     {"least", fmt::format("{:g}", least)},
                     {"most", fmt::format("{:g}", most)}}});
}

std::string choice_of(const Options& options, const std::string& name,
                      const std::vector<std::string>& choices) {
  return one_of(name, options.get(name).value_or(choices.front()), choices);
}

const RuleInfo& rule_named(const std::string& id, const Catalogue& catalogue) {
  for (const RuleInfo& rule : catalogue.rules) {
    if (text::lower_case(rule.id) == text::lower_case(id)) return rule;
  }
  static const RuleInfo general{general_rule};
  if (text::lower_case(id) == general.id && std::ranges::any_of(catalogue.rules, &RuleInfo::is_derived))
    return general;
  throw wrong_call({"error.not-a-choice",
                    {{"what_keys", "what.rule"},
                     {"word", id},
                     {"choices", text::join(names_of(catalogue.rules, &RuleInfo::id), ", ")}}});
}

void apply_setting(const std::string& name, const std::string& value, const Catalogue& catalogue,
                   Settings& settings) {
  if (name == "seed")
    settings.seed = value == "random" ? std::random_device()() : whole_number(name, value, 0, UINT64_MAX);
  if (name == "cases") settings.cases = whole_number(name, value, 1, most_cases);
  if (name == "time-limit") settings.time_limit = seconds(name, value, 0.01, 600);
  if (name == "time-budget") settings.time_budget = seconds(name, value, 0.01, 86400);
  if (name == "memory-limit")
    settings.memory_mib = static_cast<std::int64_t>(whole_number(name, value, 8, 65536));
  if (name == "output")
    settings.output =
        one_of(name, value, {"exact", "values"}) == "exact" ? OutputMode::exact : OutputMode::values;
  if (name == "reveal") {
    const std::vector<std::string> levels{"case", "line", "edit"};
    settings.reveal =
        static_cast<Reveal>(std::ranges::find(levels, one_of(name, value, levels)) - levels.begin());
  }
  if (name == "reading") apply_reading(value, catalogue, settings);
  if (name == "input") apply_input(value, catalogue, settings);
  if (name == "language") apply_language(value, settings);
  if (name == "no-sanitize") settings.sanitize = false;
  if (name == "cold") settings.warm = false;
  if (name == "run") {
    if (text::trim(value).empty()) throw wrong_call({"error.empty-command"});
    settings.run = value;
  }
  for (const std::string& id : name == "enforce" ? text::split(value, ',') : std::vector<std::string>()) {
    // The other rules count already.
    if (const RuleInfo& rule = rule_named(id, catalogue); rule.advisory) settings.enforced.insert(rule.id);
  }
}

Settings settings_of(const Call& call, gradebook::LatePenalty* late) {
  const Options& options = call.options;
  const Catalogue& catalogue = call.exercise.catalogue;
  Settings settings = default_settings(catalogue);
  if (call.programs != nullptr) apply_folder_settings(call.programs->folder(), catalogue, settings, late);
  if (const std::optional<std::string> path = options.get("config"))
    apply_course_file(*path, call.library, catalogue, settings, late);
  for (const auto& [name, values] : options.words) {
    for (const std::string& value : values) apply_setting(name, value, catalogue, settings);
  }
  return settings;
}

std::optional<std::string> folder_of(const Options& options, const std::string& name) {
  std::string folder = options.get(name).value_or("");
  while (folder.size() > 1 && folder.ends_with('/')) folder.pop_back();
  return folder.empty() ? std::nullopt : std::optional(folder);
}

std::size_t jobs_of(const Options& options) {
  const std::optional<std::string> word = options.get("jobs");
  return word ? whole_number("jobs", *word, 1, most_jobs)
              : std::min<std::size_t>(process::core_count(), most_jobs);
}

std::unique_ptr<sandbox::Workspace> open_workspace(const Options& options) {
  std::vector<sandbox::Kind> kinds{sandbox::Kind::bubblewrap, sandbox::Kind::landlock};
  if (options.has("sandbox")) {
    const std::string wanted = choice_of(options, "sandbox", {"bubblewrap", "landlock", "none"});
    kinds.push_back(sandbox::Kind::none);
    std::erase_if(kinds, [&](sandbox::Kind kind) { return name_of(kind) != wanted; });
  }
  process::catch_interrupts();
  std::vector<std::string> obstacles;
  for (const sandbox::Kind kind : kinds) {
    auto workspace = std::make_unique<sandbox::Workspace>(kind);
    const std::optional<std::string> obstacle = sandbox::obstacle(*workspace);
    if (!obstacle) return workspace;
    obstacles.push_back(std::string(name_of(kind)) + ": " + *obstacle);
  }
  throw cannot_judge({"error.no-sandbox", {{"reason", text::join(obstacles, "; ")}}});
}

std::unique_ptr<sandbox::Workspace> open_workspace_for_judging(const Call& call) {
  std::unique_ptr<sandbox::Workspace> workspace = open_workspace(call.options);
  if (!call.options.has("sandbox") && workspace->kind() != sandbox::Kind::bubblewrap)
    warn(call.say("warning.weaker-sandbox"));
  return workspace;
}

}  // namespace gabarito::cli
