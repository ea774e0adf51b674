#include "harness/report/comparison.hpp"

#include <algorithm>

#include "harness/text/encoding.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::report {
namespace {

constexpr std::size_t most_lines = 24;

std::vector<std::string> marked_lines(const std::string& bytes) {
  std::vector<std::string> lines = text::split(bytes, '\n');
  for (std::string& line : lines) line = text::replace_all(text::printable(line), " ", "·") + "⏎";
  if (!bytes.empty() && !bytes.ends_with('\n'))
    lines.back().resize(lines.back().size() - std::string_view("⏎").size());
  return lines;
}

std::vector<std::string> plain_lines(const std::string& bytes) {
  static const text::Pattern colour_code("\x1b\\[[0-9;]*[A-Za-z]");
  return text::split(
      text::printable_lines(text::to_utf8(colour_code.replace_all(std::string(text::trim_end(bytes)), ""))),
      '\n');
}

}  // namespace

Comparison compare(const Failure& failure) {
  const bool marks = failure.verdict == Verdict::wrong_format;
  const auto lines = marks ? marked_lines : plain_lines;
  Comparison comparison{lines(failure.example->expected), lines(failure.example->actual), 0, marks};
  comparison.lines_left_out = comparison.actual.size() - std::min(comparison.actual.size(), most_lines);
  comparison.actual.erase(comparison.actual.begin(),
                          comparison.actual.begin() + static_cast<std::ptrdiff_t>(comparison.lines_left_out));
  return comparison;
}

}  // namespace gabarito::report
