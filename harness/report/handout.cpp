#include "harness/report/handout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/exercise/framing.hpp"
#include "harness/exercise/rule_tests.hpp"
#include "harness/report/score_text.hpp"
#include "harness/score/score.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::report {
namespace {

constexpr std::size_t rule_indent = 5;

void heading(Page& page, const std::string& key) {
  page.heading(key);
  page.gap();
}

std::vector<std::string> paragraphs_of(const std::string& rule, const Catalogue& catalogue,
                                       const Settings& settings, const Phrasebook& say) {
  std::vector<std::string> paragraphs{say(catalogue.key("rule." + rule))};
  for (const ReadingInfo& reading : catalogue.readings) {
    if (reading.rule != rule) continue;
    const bool open = settings.open_readings.contains(reading.key);
    for (const std::string& value : reading.values) {
      if (!open && value != settings.readings.at(reading.key)) continue;
      const std::string key = catalogue.key("reading." + reading.key + "." + value);
      paragraphs.push_back(say(open ? "handout.open-reading" : "handout.reading", {{"reading_keys", key}}));
    }
  }
  return paragraphs;
}

std::vector<HandoutRule> rules_of(const Catalogue& catalogue, const Settings& settings,
                                  const Phrasebook& say) {
  std::vector<HandoutRule> rules;
  for (const RuleInfo& rule : catalogue.rules) {
    std::string title = say(catalogue.key("title." + rule.id));
    if (!is_judged(rule, catalogue, settings))
      title += " " + say(rule.advisory ? "handout.advisory" : "handout.lifted");
    rules.push_back({rule.id, title, paragraphs_of(rule.id, catalogue, settings, say)});
  }
  return rules;
}

ScoreTable marks_on_offer(const Exercise& exercise, const Settings& settings, const Phrasebook& say) {
  const std::map<std::string, int> points = points_by_rule(exercise.catalogue, settings);
  std::map<std::string, std::size_t> tests = tests_by_rule(exercise, settings);
  std::vector<Mark> marks;
  for (const RuleInfo& rule : exercise.catalogue.rules) {
    if (points.contains(rule.id))
      marks.push_back(
          {.rule = rule.id, .points = points.at(rule.id), .tests = tests[rule.id], .partial = rule.partial});
  }
  return blank_score_table(marks, exercise.catalogue.id, say);
}

void write_one_rule(Page& page, const HandoutRule& rule) {
  page.paragraph(rule_indent, rule.title, rule.id + "  ", Tone::strong);
  for (const std::string& paragraph : rule.paragraphs) page.paragraph(rule_indent, paragraph);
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

std::vector<std::string> judging_of(const Exercise& exercise, const Settings& settings, const Phrasebook& say,
                                    Seed seed) {
  std::vector<std::string> items;
  const Catalogue& catalogue = exercise.catalogue;
  const auto item = [&](const std::string& key, std::map<std::string, std::string> arguments = {}) {
    items.push_back(say(key, std::move(arguments)));
  };
  item(seed == Seed::told ? "handout.cases" : "handout.secret-cases",
       {{"count", std::to_string(settings.cases.value_or(default_cases))},
        {"seed", std::to_string(settings.seed)}});
  if (catalogue.ways.size() > 1) {
    item("handout.ways",
         {{"channel_keys",
           distinct_keys(settings.ways,
                         [](Way way) { return "channel." + std::string(name_of(way.channel)); })},
          {"spelling_keys",
           distinct_keys(settings.ways, [&](Way way) { return catalogue.spelling_key(way.spelling); })}});
  }
  item(exercise.calls                         ? "handout.calls"
       : settings.output == OutputMode::exact ? "handout.exact"
                                              : "handout.values");
  item("handout.limits",
       {{"seconds", fmt::format("{:g}", settings.time_limit)}, {"mib", std::to_string(settings.memory_mib)}});
  if (!exercise.folder.empty()) item("handout.own-limits");
  item("handout.budget", {{"seconds", fmt::format("{:g}", budget_seconds(settings))}});
  item("handout.unforeseen");
  if (exercise.tests && catalogue.every_case_rule.empty())
    item("handout.uncovered", {{"points", std::to_string(score::least_loss)}});
  item("handout.no-points");
  if (settings.sanitize)
    item("handout.memory-error", {{"points", std::to_string(settings.scoring.memory_error)}});
  if (settings.sanitize && catalogue.leaks == Leaks::charge) item("handout.leaks");
  for (const auto& [verdict, cap] : settings.scoring.caps) {
    if (verdict == "forbidden-construct" && !exercise.source_checks) continue;
    if (verdict == "other-reading" && catalogue.readings.empty()) continue;
    item("handout.cap", {{"verdict_keys", "verdict." + verdict}, {"cap", std::to_string(cap)}});
  }
  return items;
}

void write_worked_example(Page& page, const Exercise& exercise, const Settings& settings) {
  const CasePtr example = worked_example(exercise, settings);
  if (exercise.calls)
    return page.lines(0, text::printable_lines(
                             exercise.calls->with_results(example->input->spell(0), example->expected.text)));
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

Handout handout_of(const Exercise& exercise, const Settings& settings, const Phrasebook& say, Seed seed) {
  const Catalogue& catalogue = exercise.catalogue;
  return {say(catalogue.key("task")), rules_of(catalogue, settings, say),
          marks_on_offer(exercise, settings, say),
          catalogue.leaves_something_to_teacher ? say(catalogue.key("left-to-teacher")) : "",
          judging_of(exercise, settings, say, seed)};
}

CasePtr worked_example(const Exercise& exercise, const Settings& settings) {
  const Catalogue& catalogue = exercise.catalogue;
  return exercise.generate(Settings{}.seed, catalogue.handout_case, settings.readings,
                           exercise.aim ? catalogue.output_rule : "");
}

void write_rule(Page& page, const Catalogue& catalogue, const Settings& settings, const std::string& rule,
                const std::string& title) {
  write_one_rule(page, {rule, title, paragraphs_of(rule, catalogue, settings, page.say)});
}

void write_handout(Page& page, const Exercise& exercise, const Settings& settings,
                   const std::vector<std::string>& terms) {
  Handout handout = handout_of(exercise, settings, page.say, Seed::told);
  handout.judging.insert(handout.judging.end(), terms.begin(), terms.end());
  heading(page, exercise.catalogue.key("name"));
  // A teacher's statement keeps its own lines.
  if (handout.task.find('\n') == std::string::npos) page.paragraph(0, handout.task);
  if (handout.task.find('\n') != std::string::npos) page.lines(0, handout.task);
  if (!handout.rules.empty()) heading(page, "handout.rules");
  for (const HandoutRule& rule : handout.rules) {
    write_one_rule(page, rule);
    page.gap();
  }
  if (!handout.remark.empty()) page.paragraph(0, handout.remark);
  write_score_table(page, handout.marks);
  heading(page, "handout.judging");
  for (const std::string& item : handout.judging) page.paragraph(4, item, "  -");
  heading(page, "handout.example");
  write_worked_example(page, exercise, settings);
}

}  // namespace gabarito::report
