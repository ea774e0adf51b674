#include "harness/export/targets.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/report/page.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::suite {
namespace {

using Files = std::vector<process::File>;

/// VPL pauses after each line of input: 200 lines take about 1.5 s.
constexpr std::size_t vpl_lines_per_second = 130;
/// About what fits into one case's share of VPL's default limit of four minutes.
constexpr std::size_t vpl_most_lines = 1500;

Files loose_files(const std::vector<Sheet>& sheets, const Edition& /*edition*/) {
  Files files;
  for (const Sheet& sheet : sheets) {
    files.push_back({sheet.name + ".in", sheet.stdin_text});
    files.push_back({sheet.name + ".out", sheet.answer});
    if (sheet.attached) files.push_back(*sheet.attached);
  }
  return files;
}

std::string_view without_line_end(std::string_view text) {
  return text.ends_with('\n') ? text.substr(0, text.size() - 1) : text;
}

/// Only what both of VPL's evaluators read alike: no comment, no blank line, no space after `=`, and the keys
/// in this order. The star compares the end of the output alone, which forgives prompts.
Files vpl_files(const std::vector<Sheet>& sheets, const Edition& edition) {
  Files files{{"vpl_evaluate.cases", ""}};
  for (const Sheet& sheet : sheets) {
    std::string& cases = files.front().content;
    cases += fmt::format("case={}\n", sheet.title);
    if (!sheet.arguments.empty()) cases += fmt::format("program arguments={}\n", sheet.arguments);
    if (!sheet.stdin_text.empty()) cases += fmt::format("input={}\n", without_line_end(sheet.stdin_text));
    cases += fmt::format("output=*\"{}\"\n", without_line_end(sheet.answer));
    if (sheet.attached && edition.way.channel != Channel::stdin_stream) files.push_back(*sheet.attached);
  }
  return files;
}

/// The handout will not do here: it promises a lenient reading of the output, and a scoring, that are ours.
std::string statement_of(const Edition& edition) {
  const Catalogue& catalogue = edition.exercise.catalogue();
  report::Page page(edition.say, false);
  page.line(0, page.say(catalogue.key("name")));
  page.gap();
  page.paragraph(0, page.say(catalogue.key("task")));
  for (const RuleInfo& rule : catalogue.rules) {
    if (!is_judged(rule, catalogue, edition.settings)) continue;
    page.gap();
    page.paragraph(5, page.say(catalogue.key("title." + rule.id)), rule.id);
    page.paragraph(5, page.say(catalogue.key("rule." + rule.id)));
    for (const ReadingInfo& reading : catalogue.readings) {
      const std::string key = "reading." + reading.key + "." + edition.settings.readings.at(reading.key);
      if (reading.rule == rule.id)
        page.paragraph(5, page.say("handout.reading", {{"reading_keys", catalogue.key(key)}}));
    }
  }
  page.gap();
  const std::string spelling = catalogue.key("spelling." + catalogue.spellings[edition.way.spelling]);
  page.paragraph(0, page.say("export.statement", {{"spelling_keys", spelling}}));
  const CasePtr example = edition.exercise.probe(0, edition.settings.readings);
  return fmt::format("{}\n{}\n\n{}\n\n{}\n\n{}", page.take(), page.say("handout.input"),
                     text::printable_lines(example->spell(edition.way.spelling)), page.say("handout.output"),
                     example->expected().text);
}

Files boca_files(const std::vector<Sheet>& sheets, const Edition& edition) {
  const Catalogue& catalogue = edition.exercise.catalogue();
  Files files{{"description/problem.info", fmt::format("basename={0}\nfullname={1}\ndescfile={0}.txt\n",
                                                       catalogue.id, edition.say(catalogue.key("name")))},
              {"description/" + catalogue.id + ".txt", statement_of(edition)}};
  for (const Sheet& sheet : sheets) {
    files.push_back({"input/" + sheet.name, sheet.stdin_text});
    files.push_back({"output/" + sheet.name, sheet.answer});
  }
  return files;
}

void hand_over(Sheet& sheet, const std::string& input, const Catalogue& catalogue, Channel channel) {
  const process::File file{sheet.name + process::extension(catalogue.file_name), input};
  if (channel == Channel::stdin_stream) sheet.stdin_text = input;
  if (channel == Channel::asked) sheet.stdin_text = file.path + "\n";
  if (channel == Channel::asked_stem) sheet.stdin_text = sheet.name + "\n";
  if (channel == Channel::argv) sheet.arguments = file.path;
  if (channel == Channel::arguments) {
    sheet.arguments = text::replace_all(std::string(text::trim(input)), "\n", " ");
  } else if (channel != Channel::stdin_stream || catalogue.extension != ".in") {
    sheet.attached = file;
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
  const CasePtr sample = exercise.probe(0, exercise.catalogue().default_readings());
  const auto is_control = [](unsigned char byte) { return byte < ' ' && byte != '\n'; };
  std::erase_if(ways, [&](Way way) {
    if (std::ranges::find(target.channels, way.channel) == target.channels.end()) return true;
    return way.channel == Channel::stdin_stream && !target.feeds_any_byte &&
           std::ranges::any_of(sample->spell(way.spelling), is_control);
  });
  return ways;
}

std::vector<Sheet> sheets_of(const Suite& suite, const Edition& edition) {
  const Catalogue& catalogue = edition.exercise.catalogue();
  std::vector<Sheet> sheets;
  for (const Entry& entry : suite.entries) {
    const std::string number = fmt::format("{:02}", sheets.size() + 1);
    Sheet sheet{.name = number + "_" + entry.rule,
                .title = edition.say("export.title", {{"number", number},
                                                      {"rule", entry.rule},
                                                      {"title_keys", catalogue.key("title." + entry.rule)},
                                                      {"seed", std::to_string(edition.settings.seed)}}),
                .answer = entry.input->expected().text};
    hand_over(sheet, entry.input->spell(edition.way.spelling), catalogue, edition.way.channel);
    sheets.push_back(std::move(sheet));
  }
  return sheets;
}

std::size_t vpl_seconds(const std::vector<Sheet>& sheets) {
  std::size_t longest = 0;
  for (const Sheet& sheet : sheets) longest = std::max(longest, count_lines(sheet.stdin_text));
  // Every case gets an equal share, and a share under two seconds gives the whole submission the lowest
  // grade.
  return sheets.size() * (2 + longest / vpl_lines_per_second);
}

}  // namespace gabarito::suite
