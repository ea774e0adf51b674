#include "harness/report/place.hpp"

#include <algorithm>

#include "harness/text/encoding.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::report {
namespace {

constexpr std::size_t widest_code = 160;

std::vector<CodeLine> numbered_code(const std::vector<std::string>& lines, int first) {
  std::vector<CodeLine> code;
  code.reserve(lines.size());
  for (const std::string& line : lines)
    code.push_back({first++, std::string(text::trim_end(text::printable_lines(text::to_utf8(line))))});
  return code;
}

}  // namespace

PlaceView place_view(const Failure& failure, const Phrasebook& say) {
  const Location& location = failure.location;
  PlaceView view{
      say.each(location.account), numbered_code(location.code, location.first_line),
      numbered_code(location.mended, location.mended_line > 0 ? location.mended_line : location.first_line)};
  std::erase_if(view.mended, [&](const CodeLine& line) {
    if (!location.changed_lines.empty()) return std::ranges::count(location.changed_lines, line.number) == 0;
    const auto before = std::ranges::find(view.code, line.number, &CodeLine::number);
    return before != view.code.end() && before->text == line.text;
  });
  std::size_t margin = std::string::npos;
  for (const std::vector<CodeLine>* lines : {&view.code, &view.mended}) {
    for (const CodeLine& line : *lines) margin = std::min(margin, line.text.find_first_not_of(' '));
  }
  for (std::vector<CodeLine>* lines : {&view.code, &view.mended}) {
    for (CodeLine& line : *lines) {
      line.text = text::clip(line.text.substr(std::min(margin, line.text.size())), widest_code);
      line.marked = lines == &view.mended || line.number == failure.line;
    }
  }
  return view;
}

}  // namespace gabarito::report
