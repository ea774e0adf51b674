#include "harness/export/guide.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "harness/data/version.hpp"
#include "harness/process/child.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::export_ {
namespace {

/// The variations of one mistake.
struct Tally {
  const WrongProgram* broadest;
  std::size_t variations = 0;
  std::size_t caught = 0;
  /// The cases that catch some of them.
  std::set<std::size_t> entries{};
};

std::vector<Tally> tallies_of(const Suite& suite, const Catalogue& catalogue) {
  std::vector<Tally> tallies;
  for (std::size_t index = 0; index < suite.wrong_programs.size(); ++index) {
    const WrongProgram& program = suite.wrong_programs[index];
    const auto found =
        std::ranges::find(tallies, program.id, [](const Tally& one) { return one.broadest->id; });
    Tally& tally = found != tallies.end() ? *found : tallies.emplace_back(Tally{&program});
    bool caught = false;
    for (std::size_t entry = 0; entry < suite.entries.size(); ++entry) {
      if (!suite.entries[entry].catches[index]) continue;
      tally.entries.insert(entry);
      caught = true;
    }
    ++tally.variations;
    tally.caught += caught ? 1 : 0;
  }
  std::ranges::stable_sort(tallies, {},
                           [&](const Tally& one) { return catalogue.find_rule(one.broadest->rule); });
  return tallies;
}

std::string table_row(std::vector<std::string> cells) {
  for (std::string& cell : cells) cell = text::replace_all(cell, "|", "\\|");
  return "| " + text::join(cells, " | ") + " |\n";
}

std::string table_head(const std::string& section, std::vector<std::string> columns, const Phrasebook& say) {
  for (std::string& column : columns) column = say(column.insert(0, "export.column."));
  return "\n## " + say("export.section." + section) + "\n\n" + table_row(columns) +
         table_row(std::vector<std::string>(columns.size(), "---"));
}

std::string table_of_cases(const Suite& suite, const std::vector<CaseFile>& cases,
                           const ExportContext& context) {
  std::string table = table_head("cases", {"case", "aim", "lines", "catches"}, context.say);
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const Entry& entry = suite.entries[index];
    table += table_row(
        {cases[index].name,
         entry.rule.empty() ? "" : context.say(context.exercise.catalogue.key("title." + entry.rule)),
         std::to_string(count_lines(entry.test->input->spell(context.way.spelling))),
         std::to_string(std::ranges::count(entry.catches, true))});
  }
  return table;
}

std::string table_of_mistakes(const std::vector<Tally>& tallies, const Phrasebook& say) {
  std::string table = table_head("mistakes", {"rule", "mistake", "example", "caught", "by"}, say);
  for (const Tally& tally : tallies) {
    std::vector<std::string> numbers;
    numbers.reserve(tally.entries.size());
    for (const std::size_t entry : tally.entries) numbers.push_back(fmt::format("{:02}", entry + 1));
    table +=
        table_row({tally.broadest->rule, "`" + tally.broadest->id + "`", say(tally.broadest->description),
                   fmt::format("{}/{}", tally.caught, tally.variations), text::join(numbers, " ")});
  }
  return table;
}

std::string list_of_gaps(const Suite& suite, const std::vector<Tally>& tallies, const Target& target,
                         const ExportContext& context) {
  const Catalogue& catalogue = context.exercise.catalogue;
  std::string list = "\n## " + context.say("export.section.gaps") + "\n\n";
  const auto item = [&](const Message& message) { list += "- " + context.say(message) + "\n"; };
  // A mistake that has a diagnostic input gives the right output on every legal one.
  std::set<std::string> silent;
  if (const auto& models = context.exercise.models) {
    for (const DiagnosticInput& input : models->diagnostic_inputs(context.settings.readings))
      silent.insert(catalogue.mistakes[input.mistake].id);
  }
  for (const Tally& tally : tallies) {
    if (tally.caught == tally.variations) continue;
    const char* key = silent.contains(tally.broadest->id) ? "export.gap.silent"
                      : target.most_lines == any_length   ? "export.gap.unseen"
                                                          : "export.gap.unseen-in-short";
    item({key,
          {{"id", tally.broadest->id},
           {"missed", std::to_string(tally.variations - tally.caught)},
           {"total", std::to_string(tally.variations)},
           {"lines", std::to_string(target.most_lines)}}});
  }
  if (suite.unfit > 0 && !context.exercise.calls)
    item({"export.gap.unfit",
          {{"number", std::to_string(suite.unfit)}, {"lines", std::to_string(target.most_lines)}}});
  const RuleInfo* ban = catalogue.find_rule(context.exercise.source_rule());
  if (ban != nullptr && is_judged(*ban, catalogue, context.settings))
    item({"export.gap.source", {{"rule", ban->id}}});
  for (const RuleInfo& rule : catalogue.rules) {
    if (rule.advisory && !is_judged(rule, catalogue, context.settings))
      item({"export.gap.advisory", {{"rule", rule.id}}});
  }
  if (catalogue.leaves_something_to_teacher) item({catalogue.key("left-to-teacher")});
  if (catalogue.has_many_answers) item({"export.many-answers"});
  item({"export.gap.unmodelled"});
  return list;
}

std::string instructions_of(const std::vector<CaseFile>& cases, const Target& target,
                            const ExportContext& context) {
  std::string how = context.say("export.how." + target.id);
  if (target.steps == nullptr) {
    const bool opens_files = context.way.channel != Channel::stdin_stream && cases.front().attached;
    return opens_files ? how + " " + context.say("export.attached") : how;
  }
  how += "\n";
  for (std::size_t number = 0; const Message& step : target.steps(cases, context))
    how += fmt::format("\n{}. {}", ++number, context.say(step));
  return how;
}

/// The call that writes this suite again, without the course file.
std::string call_for(const Target& target, const ExportContext& context) {
  const Catalogue& catalogue = context.exercise.catalogue;
  std::string call = fmt::format("gabarito export {} --to {} --seed {} --input {}",
                                 process::shell_line({context.exercise.call_name()}), target.id,
                                 context.settings.seed, catalogue.name_of(context.way));
  for (const auto& [key, value] : context.settings.readings)
    call += fmt::format(" --reading {}={}", key, value);
  for (const std::string& rule : context.settings.enforced) call += " --enforce " + rule;
  return call + " --lang " + context.say.language() + " --out DIR";
}

}  // namespace

std::size_t count_caught(const Suite& suite) {
  std::size_t caught = 0;
  for (std::size_t program = 0; program < suite.wrong_programs.size(); ++program) {
    if (std::ranges::any_of(suite.entries, [&](const Entry& entry) { return entry.catches[program]; }))
      ++caught;
  }
  return caught;
}

std::string guide_of(const Suite& suite, const std::vector<CaseFile>& cases, const Target& target,
                     const ExportContext& context, const std::vector<Message>& more_steps) {
  const Phrasebook& say = context.say;
  const Catalogue& catalogue = context.exercise.catalogue;
  const std::vector<Tally> tallies = tallies_of(suite, catalogue);
  const Channel channel = context.way.channel == Channel::asked_stem ? Channel::asked : context.way.channel;
  std::vector<std::string> paragraphs{
      "# " + say("export.heading", {{"name_keys", catalogue.key("name")}}),
      say(tallies.empty() ? "export.plain-summary" : "export.summary",
          {{"count", std::to_string(cases.size())},
           {"caught", std::to_string(count_caught(suite))},
           {"total", std::to_string(suite.wrong_programs.size())},
           {"version", std::string(version())}}),
      "    " + call_for(target, context), instructions_of(cases, target, context),
      say("export.input", {{"channel_keys", "channel." + std::string(name_of(channel))},
                           {"spelling_keys", catalogue.spelling_key(context.way.spelling)}})};
  if (context.exercise.calls) paragraphs.pop_back();
  for (const Message& step : more_steps) paragraphs.push_back(say(step));
  return text::join(paragraphs, "\n\n") + "\n" + list_of_gaps(suite, tallies, target, context) +
         table_of_cases(suite, cases, context) + (tallies.empty() ? "" : table_of_mistakes(tallies, say));
}

}  // namespace gabarito::export_
