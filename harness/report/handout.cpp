#include "harness/report/handout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::report {
namespace {

constexpr std::size_t rule_indent = 5;

void heading(Page& page, const std::string& key) {
  page.heading(key);
  page.gap();
}

void write_rules(Page& page, const Catalogue& catalogue, const Settings& settings) {
  const std::map<std::string, int> points = points_by_rule(catalogue, settings);
  for (const RuleInfo& rule : catalogue.rules) {
    std::string title = page.say(catalogue.key("title." + rule.id));
    if (!points.contains(rule.id)) {
      title += " " + page.say(rule.advisory ? "handout.advisory" : "handout.lifted");
    } else if (points.at(rule.id) > 0) {
      title += " " + page.say("handout.points", {{"count", std::to_string(points.at(rule.id))}});
    }
    write_rule(page, catalogue, settings, rule.id, title);
    page.gap();
  }
  if (catalogue.leaves_something_to_teacher) page.paragraph(0, page.say(catalogue.key("left-to-teacher")));
}

std::string distinct_keys(const std::vector<Way>& ways, const std::function<std::string(Way)>& key_of) {
  std::vector<std::string> keys;
  for (const Way way : ways) {
    const std::string key = key_of(way);
    if (way.channel != Channel::all && way.channel != Channel::asked_stem &&
        std::ranges::find(keys, key) == keys.end())
      keys.push_back(key);
  }
  return text::join(keys, " ");
}

void write_judging(Page& page, const Exercise& exercise, const Settings& settings) {
  const Catalogue& catalogue = exercise.catalogue;
  const auto item = [&](const std::string& key, std::map<std::string, std::string> arguments = {}) {
    page.paragraph(4, page.say(key, std::move(arguments)), "  -");
  };
  item("handout.cases", {{"count", std::to_string(settings.cases.value_or(default_cases))},
                         {"seed", std::to_string(settings.seed)}});
  if (catalogue.ways.size() > 1) {
    item("handout.ways",
         {{"channel_keys",
           distinct_keys(settings.ways,
                         [](Way way) { return "channel." + std::string(name_of(way.channel)); })},
          {"spelling_keys",
           distinct_keys(settings.ways, [&](Way way) { return catalogue.spelling_key(way.spelling); })}});
  }
  item(settings.output == OutputMode::exact ? "handout.exact" : "handout.values");
  item("handout.limits",
       {{"seconds", fmt::format("{:g}", settings.time_limit)}, {"mib", std::to_string(settings.memory_mib)}});
  if (!exercise.folder.empty()) item("handout.own-limits");
  item(exercise.proofs     ? "handout.scoring"
       : exercise.rules_of ? "handout.scoring-by-rules"
                           : "handout.scoring-by-cases");
  if (settings.sanitize)
    item("handout.memory-error", {{"points", std::to_string(settings.scoring.memory_error)}});
  for (const auto& [verdict, cap] : settings.scoring.caps) {
    if (verdict == "forbidden-construct" && !exercise.source_checks) continue;
    if (verdict == "other-reading" && catalogue.readings.empty()) continue;
    item("handout.cap", {{"verdict_keys", "verdict." + verdict}, {"cap", std::to_string(cap)}});
  }
}

void write_worked_example(Page& page, const Exercise& exercise, const Settings& settings) {
  const Catalogue& catalogue = exercise.catalogue;
  const CasePtr example = exercise.generate(Settings{}.seed, catalogue.handout_case, settings.readings,
                                            exercise.aim ? catalogue.output_rule : "");
  page.line(0, page.say("handout.input"));
  page.gap();
  page.lines(0, text::printable_lines(example->input->spell(0)));
  page.gap();
  for (const Block& block : exercise.draw ? exercise.draw(*example->input) : Explanation())
    page.block(0, block);
  page.gap();
  page.line(0, page.say("handout.output"));
  page.gap();
  page.lines(0, text::printable_lines(example->expected.text));
}

}  // namespace

void write_rule(Page& page, const Catalogue& catalogue, const Settings& settings, const std::string& rule,
                const std::string& title) {
  page.paragraph(rule_indent, title, rule, Tone::strong);
  page.paragraph(rule_indent, page.say(catalogue.key("rule." + rule)));
  for (const ReadingInfo& reading : catalogue.readings) {
    if (reading.rule != rule) continue;
    const bool open = settings.open_readings.contains(reading.key);
    for (const std::string& value : reading.values) {
      if (!open && value != settings.readings.at(reading.key)) continue;
      const std::string key = catalogue.key("reading." + reading.key + "." + value);
      page.paragraph(rule_indent,
                     page.say(open ? "handout.open-reading" : "handout.reading", {{"reading_keys", key}}));
    }
  }
}

void write_handout(Page& page, const Exercise& exercise, const Settings& settings) {
  const Catalogue& catalogue = exercise.catalogue;
  heading(page, catalogue.key("name"));
  // A teacher's statement keeps its own lines.
  const std::string task = page.say(catalogue.key("task"));
  if (task.find('\n') == std::string::npos) page.paragraph(0, task);
  if (task.find('\n') != std::string::npos) page.lines(0, task);
  if (!catalogue.rules.empty()) heading(page, "handout.rules");
  write_rules(page, catalogue, settings);
  heading(page, "handout.judging");
  write_judging(page, exercise, settings);
  heading(page, "handout.example");
  write_worked_example(page, exercise, settings);
}

}  // namespace gabarito::report
