#include "harness/export/targets.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/report/handout.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::export_ {
namespace {

using Files = std::vector<process::File>;

/// VPL pauses after each line of input: 200 lines take about 1.5 s.
constexpr std::size_t vpl_lines_per_second = 130;
/// About what fits into one case's share of VPL's default limit of four minutes.
constexpr std::size_t vpl_most_lines = 1500;

Files loose_files(const std::vector<CaseFile>& cases, const ExportContext& /*context*/) {
  Files files;
  for (const CaseFile& one : cases) {
    files.push_back({one.name + ".in", one.stdin_text});
    files.push_back({one.name + ".out", one.answer});
    if (one.attached) files.push_back(*one.attached);
  }
  return files;
}

std::string_view without_line_end(std::string_view text) {
  return text.ends_with('\n') ? text.substr(0, text.size() - 1) : text;
}

/// Only what both of VPL's evaluators read alike: no comment, no blank line, no space after `=`, and the keys
/// in this order. The star compares the end of the output alone, which forgives prompts.
Files vpl_files(const std::vector<CaseFile>& cases, const ExportContext& context) {
  Files files{{"vpl_evaluate.cases", ""}};
  for (const CaseFile& one : cases) {
    std::string& listed = files.front().content;
    listed += fmt::format("case={}\n", one.title);
    if (!one.arguments.empty()) listed += fmt::format("program arguments={}\n", one.arguments);
    if (!one.stdin_text.empty()) listed += fmt::format("input={}\n", without_line_end(one.stdin_text));
    listed += fmt::format("output=*\"{}\"\n", without_line_end(one.answer));
    if (one.attached && context.way.channel != Channel::stdin_stream) files.push_back(*one.attached);
  }
  return files;
}

/// The handout will not do here: it promises a lenient reading of the output, and a scoring, that are ours.
std::string statement_of(const ExportContext& context) {
  const Catalogue& catalogue = context.exercise.catalogue;
  report::Page page(context.say, false);
  page.line(0, page.say(catalogue.key("name")));
  page.gap();
  page.paragraph(0, page.say(catalogue.key("task")));
  for (const RuleInfo& rule : catalogue.rules) {
    if (!is_judged(rule, catalogue, context.settings)) continue;
    page.gap();
    report::write_rule(page, catalogue, context.settings, rule.id,
                       page.say(catalogue.key("title." + rule.id)));
  }
  page.gap();
  const std::string spelling = catalogue.spelling_key(context.way.spelling);
  page.paragraph(0, page.say("export.statement", {{"spelling_keys", spelling}}));
  const CasePtr example = context.exercise.probe(0, context.settings.readings);
  return fmt::format("{}\n{}\n\n{}\n\n{}\n\n{}", page.take(), page.say("handout.input"),
                     text::printable_lines(example->input->spell(context.way.spelling)),
                     page.say("handout.output"), example->expected.text);
}

Files boca_files(const std::vector<CaseFile>& cases, const ExportContext& context) {
  const Catalogue& catalogue = context.exercise.catalogue;
  Files files{{"description/problem.info", fmt::format("basename={0}\nfullname={1}\ndescfile={0}.txt\n",
                                                       catalogue.id, context.say(catalogue.key("name")))},
              {"description/" + catalogue.id + ".txt", statement_of(context)}};
  for (const CaseFile& one : cases) {
    files.push_back({"input/" + one.name, one.stdin_text});
    files.push_back({"output/" + one.name, one.answer});
  }
  return files;
}

void hand_over(CaseFile& one, const std::string& input, const Catalogue& catalogue, Channel channel) {
  const process::File file{one.name + process::extension(catalogue.file_name), input};
  if (channel == Channel::stdin_stream) one.stdin_text = input;
  if (channel == Channel::asked) one.stdin_text = file.path + "\n";
  if (channel == Channel::asked_stem) one.stdin_text = one.name + "\n";
  if (channel == Channel::argv) one.arguments = file.path;
  if (channel == Channel::arguments) {
    one.arguments = text::replace_all(std::string(text::trim(input)), "\n", " ");
  } else if (channel != Channel::stdin_stream || catalogue.extension != ".in") {
    one.attached = file;
  }
}

}  // namespace

const std::vector<Target>& targets() {
  using enum Channel;
  static const std::vector<Target> known{
      {"files", {stdin_stream, asked, asked_stem}, true, any_length, loose_files},
      {"vpl", {stdin_stream, argv, asked, asked_stem, arguments}, false, vpl_most_lines, vpl_files},
      {"boca", {stdin_stream}, true, any_length, boca_files}};
  return known;
}

std::vector<Way> ways_for(const Target& target, const Exercise& exercise, std::vector<Way> ways) {
  const CasePtr sample = exercise.probe(0, exercise.catalogue.default_readings());
  const auto is_control = [](unsigned char byte) { return byte < ' ' && byte != '\n'; };
  std::erase_if(ways, [&](Way way) {
    if (std::ranges::find(target.channels, way.channel) == target.channels.end()) return true;
    return way.channel == Channel::stdin_stream && !target.feeds_any_byte &&
           std::ranges::any_of(sample->input->spell(way.spelling), is_control);
  });
  return ways;
}

std::vector<CaseFile> case_files_of(const Suite& suite, const ExportContext& context) {
  const Catalogue& catalogue = context.exercise.catalogue;
  std::vector<CaseFile> cases;
  for (const Entry& entry : suite.entries) {
    const std::string number = fmt::format("{:02}", cases.size() + 1);
    CaseFile one{.name = entry.rule.empty() ? number : number + "_" + entry.rule,
                 .title = context.say(entry.rule.empty() ? "export.plain-title" : "export.title",
                                      {{"number", number},
                                       {"rule", entry.rule},
                                       {"title_keys", catalogue.key("title." + entry.rule)},
                                       {"seed", std::to_string(context.settings.seed)}}),
                 .answer = entry.test->expected.text};
    hand_over(one, entry.test->input->spell(context.way.spelling), catalogue, context.way.channel);
    cases.push_back(std::move(one));
  }
  return cases;
}

std::size_t vpl_seconds(const std::vector<CaseFile>& cases) {
  std::size_t longest = 0;
  for (const CaseFile& one : cases) longest = std::max(longest, count_lines(one.stdin_text));
  // Every case gets an equal share, and a share under two seconds gives the whole submission the lowest
  // grade.
  return cases.size() * (2 + longest / vpl_lines_per_second);
}

}  // namespace gabarito::export_
