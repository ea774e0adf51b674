#include "harness/export/targets.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/export/vpl.hpp"
#include "harness/report/handout.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::export_ {
namespace {

using Files = std::vector<process::File>;

Files loose_files(const std::vector<CaseFile>& cases, const ExportContext& /*context*/) {
  Files files;
  for (const CaseFile& one : cases) {
    files.push_back({one.name + ".in", one.stdin_text});
    files.push_back({one.name + ".out", one.answer});
    if (one.attached) files.push_back(*one.attached);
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
      {"vpl",
       {stdin_stream, argv, asked, asked_stem, arguments},
       false,
       vpl_most_lines,
       vpl_files,
       vpl_carries,
       vpl_steps},
      {"boca", {stdin_stream}, true, any_length, boca_files}};
  return known;
}

std::vector<Way> ways_for(const Target& target, const Exercise& exercise, std::vector<Way> ways) {
  const CasePtr sample = exercise.probe(0, exercise.catalogue.default_readings());
  const auto is_control = [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; };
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

Fits fits_of(const Target& target, const ExportContext& context) {
  const auto as_handed = [&context](const Case& test) {
    CaseFile one{.name = "01", .title = "", .answer = test.expected.text};
    hand_over(one, test.input->spell(context.way.spelling), context.exercise.catalogue, context.way.channel);
    return one;
  };
  // Where a judge ends every input's last line, a case that lacks the end is taken only if all do.
  constexpr std::size_t sampled = 16;
  bool needs_line_end = false;
  for (std::size_t index = 0; !target.feeds_any_byte && !needs_line_end && index < sampled; ++index) {
    const CasePtr made = context.exercise.generate(context.settings.seed, index, context.settings.readings);
    needs_line_end = made && as_handed(*made).stdin_text.ends_with('\n');
  }
  // Calls go into the test program, which must stay quick to compile. Some call must show something.
  if (context.exercise.calls)
    return [](const Case& test) {
      return test.input->size() + test.expected.text.size() < 8000 &&
             test.expected.text.find(": ") != std::string::npos;
    };
  return [&target, as_handed, needs_line_end](const Case& test) {
    if (count_lines(test.input->spell(0)) > target.most_lines) return false;
    if (target.carries == nullptr) return true;
    const CaseFile one = as_handed(test);
    return target.carries(one) && !(needs_line_end && one.lacks_line_end());
  };
}

}  // namespace gabarito::export_
