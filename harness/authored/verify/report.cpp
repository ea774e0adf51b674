#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "harness/authored/verify/parts.hpp"
#include "harness/report/json.hpp"
#include "harness/report/page.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace verifying {
namespace {

struct Look {
  const char* name;
  const char* mark;
  report::Tone tone;
};

const Look& look_of(Weight weight) {
  static constexpr std::array<Look, 3> looks{{{"passed", "✓", report::Tone::plain},
                                              {"warning", "!", report::Tone::doubtful},
                                              {"fault", "✗", report::Tone::bad}}};
  return looks.at(static_cast<std::size_t>(weight));
}

void write_finding(report::Page& page, const Finding& finding) {
  constexpr std::size_t indent = 4;
  const Failure& detail = finding.detail;
  page.paragraph(2, page.say(finding.sentence), look_of(finding.weight).mark, look_of(finding.weight).tone);
  for (const Message& sentence : detail.account) page.paragraph(indent, page.say(sentence));
  if (!detail.errors.empty()) write_excerpt(page, indent, "", detail.errors);
  if (!detail.example) return;
  write_excerpt(page, indent, "verify.input", detail.example->input);
  if (!detail.example->expected.empty())
    write_excerpt(page, indent, "verify.expected", detail.example->expected);
  if (!detail.example->actual.empty()) write_excerpt(page, indent, "verify.printed", detail.example->actual);
  page.gap();
}

}  // namespace
}  // namespace verifying

void write_excerpt(report::Page& page, std::size_t indent, const std::string& label, std::string_view bytes) {
  constexpr std::size_t most_lines = 16;
  constexpr std::size_t widest = 200;
  if (!label.empty()) page.line(indent, page.toned(page.say(label), report::Tone::faint));
  const std::vector<std::string> lines = text::split(text::printable_lines(bytes), '\n');
  for (std::size_t index = 0; index < std::min(lines.size(), most_lines); ++index)
    page.line(indent + 2, text::clip(lines[index], widest));
  if (lines.size() > most_lines)
    page.line(indent + 2, page.say(verifying::counted("verify.more-lines", lines.size() - most_lines)));
}

std::string findings_text(const Findings& findings, const Exercise& exercise, const Phrasebook& say,
                          bool colour) {
  report::Page page(say, colour);
  for (const Finding& finding : findings) verifying::write_finding(page, finding);
  const bool has_warnings = std::ranges::count(findings, Finding::Weight::warning, &Finding::weight) > 0;
  const char* key = !is_fit(findings) ? "verify.unfit"
                    : has_warnings    ? "verify.fit-with-warnings"
                                      : "verify.fit";
  page.gap();
  page.paragraph(0, say(key, {{"name", exercise.call_name()}}), "",
                 is_fit(findings) ? report::Tone::good : report::Tone::bad);
  return page.take();
}

std::string findings_json(const Findings& findings, const Exercise& exercise, std::uint64_t seed,
                          const Phrasebook& say) {
  using Json = nlohmann::ordered_json;
  Json all = Json::array();
  for (const Finding& finding : findings) {
    const Failure& detail = finding.detail;
    const std::optional<Example>& example = detail.example;
    all.push_back({{"check", finding.check},
                   {"status", verifying::look_of(finding.weight).name},
                   {"message", say(finding.sentence)},
                   {"details", say.each(detail.account)},
                   {"input_base64", example ? Json(text::base64(example->input)) : Json()},
                   {"expected", example && !example->expected.empty() ? Json(example->expected) : Json()},
                   {"actual", example && !example->actual.empty() ? Json(example->actual) : Json()},
                   {"file", detail.line > 0 ? Json(detail.file) : Json()},
                   {"line", detail.line > 0 ? Json(detail.line) : Json()}});
  }
  return report::dump({{"schema", report::json_schema},
                       {"exercise", exercise.catalogue.id},
                       {"seed", seed},
                       {"fit", is_fit(findings)},
                       {"findings", std::move(all)}});
}

}  // namespace gabarito::authored
