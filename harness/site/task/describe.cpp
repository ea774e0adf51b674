#include "harness/site/task/describe.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include <ranges>
#include "harness/authored/calls/transcript.hpp"
#include "harness/authored/folder/key_file.hpp"
#include "harness/authored/verify/verify.hpp"
#include "harness/authored/write_rules.hpp"
#include "harness/data/version.hpp"
#include "harness/execute/lex.hpp"
#include "harness/exercise/framing.hpp"
#include "harness/records/codec.hpp"
#include "harness/report/handout.hpp"
#include "harness/report/html.hpp"
#include "harness/site/course/attempts.hpp"
#include "harness/text/digest.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::task {
namespace {

using report::View;

constexpr std::size_t most_examples = 3;
constexpr std::size_t longest_example = 2000;

std::string excerpt(const std::string& bytes) {
  return text::printable_lines(bytes.substr(0, longest_example)) +
         (bytes.size() > longest_example ? "…" : "");
}

View sample_view(const Exercise& exercise, const std::string& input, const std::string& output) {
  if (exercise.calls)
    return {{"program", excerpt(exercise.calls->with_results(input, output))}, {"pictures", View::array()}};
  return {{"input", excerpt(input)}, {"output", excerpt(output)}, {"pictures", View::array()}};
}

/// Short inputs of the default seed, which no assignment has.
View generated_samples(const judge::Context& context, std::size_t wanted) {
  constexpr std::size_t most_tried = 60;
  constexpr std::size_t stride = 7;
  constexpr std::size_t short_enough = 200;
  const Exercise& exercise = context.exercise;
  std::vector<CasePtr> found;
  std::set<std::string> seen;
  for (std::size_t step = 1; step <= most_tried && (found.size() < wanted || exercise.calls); ++step) {
    const CasePtr test = exercise.generate(Settings{}.seed, stride * step, context.settings.readings);
    const std::string input = test->input->spell(0);
    const bool is_needed = step + wanted > most_tried && found.size() < wanted;
    if ((input.size() <= short_enough || is_needed) && seen.insert(input).second) found.push_back(test);
  }
  if (exercise.calls)
    std::ranges::stable_sort(found, std::greater(), [](const CasePtr& test) {
      return authored::calls::variety_of(test->expected.text);
    });
  View samples = View::array();
  for (const CasePtr& test : found | std::views::take(wanted))
    samples.push_back(sample_view(exercise, test->input->spell(0), test->expected.text));
  return samples;
}

View folder_examples(const judge::Context& context, const authored::FolderPrograms& programs) {
  View examples = View::array();
  for (const authored::ExampleFile& example : programs.folder().examples) {
    if (examples.size() == most_examples || example.input.size() > longest_example) continue;
    const auto& calls = context.exercise.calls;
    const std::string input = calls ? calls->from_typed(example.input, example.path) : example.input;
    if (const std::optional<authored::Solved> solved = programs.solve(input))
      examples.push_back(sample_view(context.exercise, input, solved->output));
  }
  return examples.empty() ? generated_samples(context, 2) : examples;
}

/// What students get beside the statement.
View materials_of(const judge::Context& context, const authored::FolderPrograms& programs) {
  const authored::Folder& folder = programs.folder();
  const std::vector<toolchain::Language> languages =
      toolchain::load_languages(context.settings.own_languages);
  source::Submission all{.files = folder.start};
  authored::calls::add_given(folder.given, all);
  View view{{"files", course::stored_form(all)},
            {"names", ""},
            {"start_shapes",
             course::stored_form(
                 {.files = execute::shapes_of_all(context.workspace, {.files = folder.start}, languages)})},
            {"language", programs.frame().language},
            {"code", ""},
            {"has_calls", folder.has_calls}};
  std::vector<std::string> names;
  names.reserve(all.files.size());
  for (const process::File& file : all.files) names.push_back(text::printable(file.path));
  view["names"] = text::join(names, ", ");
  for (const process::File& file : folder.start) {
    const auto language = std::ranges::find_if(
        languages, [&](const toolchain::Language& one) { return toolchain::is_source(one, file.path); });
    if (language == languages.end() || authored::calls::is_among(folder.given, file.path)) continue;
    view.update({{"language", language->id}, {"code", text::to_utf8(file.content)}});
    break;
  }
  return view;
}

View worked_example(const judge::Context& context, const Phrasebook& say) {
  const Exercise& exercise = context.exercise;
  const CasePtr test = report::worked_example(exercise, context.settings);
  View view = sample_view(exercise, test->input->spell(0), test->expected.text);
  if (exercise.draw) view["pictures"] = report::pictures_view(exercise.draw(*test->input), say);
  return view;
}

/// The table as `marks`, whose rows open to the rules in full, and as `rules` those that it does not have.
View rules_view(const report::Handout& handout, const Phrasebook& say) {
  View view{{"marks", report::for_template(handout.marks, say)}, {"rules", View::array()}};
  const std::vector<report::ScoreRow>& rows = handout.marks.rows;
  for (const report::HandoutRule& rule : handout.rules) {
    const auto row = std::ranges::find(rows, rule.id, &report::ScoreRow::rule);
    if (row == rows.end()) {
      view["rules"].push_back({{"rule", rule.id}, {"title", rule.title}, {"paragraphs", rule.paragraphs}});
    } else {
      view["marks"]["rows"][static_cast<std::size_t>(row - rows.begin())].update(
          {{"paragraphs", rule.paragraphs}, {"has_paragraphs", true}});
    }
  }
  return view;
}

/// By id, what each rule is worth and covers.
View scoring_view(const Exercise& exercise, const authored::Finding& rules, const Phrasebook& say) {
  View all = View::object();
  for (const Message& row : rules.detail.account) {
    const std::string& id = row.arguments.at("rule");
    all[id] = {{"worth", row.arguments.at("points")},
               {"covers", say(exercise.catalogue.key("rule." + id))},
               {"example", row.arguments.contains("input") ? say("site.for-example", row.arguments) : ""}};
  }
  return all;
}

View answer_view(const authored::Finding& values, const Phrasebook& say) {
  static const text::Pattern part("(.*?)(?:⟦(.*?)(?:⟧|$)|$)");
  const Example& example = values.detail.example.value();
  View lines = View::array();
  for (const std::string& line : text::split(excerpt(example.expected), '\n')) {
    View parts = View::array();
    for (const text::Match& match : part.find_all(line))
      parts.push_back({{"plain", match.groups[0]}, {"value", match.groups[1]}});
    lines.push_back({{"parts", parts}});
  }
  return {{"input", excerpt(example.input)}, {"lines", lines}, {"account", say.each(values.detail.account)}};
}

/// Those that a rule's condition can use.
std::string names_in(const authored::FolderPrograms& programs) {
  constexpr std::size_t cases = 40;
  std::set<std::string> names;
  for (std::size_t index = 0; programs.description() && index < cases; ++index) {
    const description::Description& described = *programs.description();
    for (const description::Named& named : described.values(described.generate(0, index)))
      names.insert(named.name);
  }
  return text::join({names.begin(), names.end()}, ", ");
}

View finding_view(const authored::Finding& finding, const Phrasebook& say) {
  static constexpr std::array statuses{"passed", "noted", "failed"};
  const Example example = finding.detail.example.value_or(Example());
  const auto path = finding.sentence.arguments.find("path");
  const bool is_of_rules =
      path != finding.sentence.arguments.end() && path->second.find("/exercise.toml") != std::string::npos;
  return {{"status", statuses.at(static_cast<std::size_t>(finding.weight))},
          {"sentence", is_of_rules ? say("site.rules-break") : say(finding.sentence)},
          {"account", say.each(finding.detail.account)},
          {"errors", excerpt(finding.detail.errors)},
          {"input", excerpt(example.input)},
          {"expected", excerpt(example.expected)},
          {"actual", excerpt(example.actual)}};
}

}  // namespace

std::string synopsis_of(const judge::Context& context) {
  const Exercise& exercise = context.exercise;
  return View{{"exercise", exercise.catalogue.id},
              {"extension", exercise.catalogue.extension},
              {"points", points_by_rule(exercise.catalogue, context.settings)},
              {"messages", exercise.messages},
              {"basis", text::sha256(text::join({std::string(version()), exercise.catalogue.id,
                                                 exercise.digest, records::encode(context.settings)},
                                                " "))}}
      .dump();
}

std::string handout_of(const judge::Context& context, const authored::FolderPrograms* programs) {
  const Exercise& exercise = context.exercise;
  const View own_examples = programs != nullptr ? folder_examples(context, *programs) : View();
  View all;
  if (programs != nullptr) all["materials"] = materials_of(context, *programs);
  for (const std::string_view language : Phrasebook::languages) {
    const Phrasebook say(language, exercise.messages);
    const report::Handout handout = report::handout_of(exercise, context.settings, say, report::Seed::secret);
    const bool has_task = programs == nullptr || !programs->folder().statement.empty();
    all[say.language()] = {
        {"task", has_task ? handout.task : ""},
        {"remark", handout.remark},
        {"judging", handout.judging},
        {"examples", programs != nullptr ? own_examples : View::array({worked_example(context, say)})}};
    all[say.language()].update(rules_view(handout, say));
  }
  return all.dump();
}

std::string verification_of(const judge::Context& context, const authored::FolderPrograms& programs) {
  constexpr std::size_t samples = 6;
  const Exercise& exercise = context.exercise;
  const authored::Findings findings = authored::verify_folder(programs, context);
  View verification{{"fit", authored::is_fit(findings)},
                    {"samples", View::array()},
                    {"names", names_in(programs)},
                    {"has_checker", programs.folder().checker.has_value()}};
  for (const std::string_view language : Phrasebook::languages) {
    const Phrasebook say(language, exercise.messages);
    View& said = verification[say.language()] = {{"findings", View::array()}};
    for (const authored::Finding& finding : findings) {
      const bool has_passed = finding.weight == authored::Finding::Weight::passed;
      if (has_passed && finding.check == "rules") {
        said["scoring"] = scoring_view(exercise, finding, say);
        verification["derived"] =
            text::to_utf8(authored::with_keys("", {.rules = authored::derived_rules(exercise)}));
      } else if (has_passed && finding.check == "values") {
        said["answer"] = answer_view(finding, say);
      } else {
        said["findings"].push_back(finding_view(finding, say));
      }
    }
  }
  try {
    verification["samples"] = generated_samples(context, samples);
  } catch (const ExerciseFault&) {
    // The findings of an unfit folder tell more than this fault.
    if (authored::is_fit(findings)) throw;
  }
  return verification.dump();
}

}  // namespace gabarito::site::task
