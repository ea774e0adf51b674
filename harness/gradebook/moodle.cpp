#include "harness/gradebook/moodle.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <memory>

#include "harness/text/encoding.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::gradebook {

std::optional<MoodleName> moodle_name(const std::string& file_name) {
  const std::string utf8 = text::to_utf8(file_name);
  const std::size_t mark = utf8.find(moodle_mark);
  if (mark == std::string::npos || mark == 0) return std::nullopt;
  const std::size_t gap = utf8.find_last_not_of("0123456789", mark - 1);
  const bool has_number = gap != std::string::npos && gap + 1 != mark && utf8[gap] == '_';
  const std::size_t plugin = mark + moodle_mark.size();
  const std::size_t end = std::min(utf8.find('_', plugin), utf8.size());
  return MoodleName{composed_name(utf8.substr(0, has_number ? gap : mark)),
                    has_number ? utf8.substr(gap + 1, mark - gap - 1) : "", utf8.substr(plugin, end - plugin),
                    utf8.substr(std::min(end + 1, utf8.size()))};
}

std::string as_moodle_cleans(std::string_view name) {
  // A group's name is escaped for HTML first, so "A & B" becomes "A amp; B".
  static const text::Pattern dropped(R"([\x00-\x1f\x7f&<>"`|':\\/]|amp;|lt;|gt;|quot;|#0?39;)");
  static const text::Pattern dots(R"(\.\.+)");
  static const text::Pattern gaps(R"([ _*?]+)");
  const std::string kept = dropped.replace_all(text::replace_all(composed_name(name), "\u00A0", " "), "");
  return std::string(text::trim(gaps.replace_all(dots.replace_all(kept, ""), " ")));
}

std::string composed_name(std::string_view bytes) {
  const std::string utf8 = text::to_utf8(bytes);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> composed(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(utf8.c_str())), std::free);
  return composed ? reinterpret_cast<const char*>(composed.get()) : utf8;
}

std::optional<std::string> iso_date(std::string_view portuguese) {
  static const text::Pattern iso(R"(\A\d{4}-\d\d-\d\dT\d\d:\d\d\z)");
  static const text::Pattern date(
      R"(\b(\d\d?) (?:de )?([a-z]{3})[a-z]* (?:de )?(\d{4}) (?:as )?(\d\d) (\d\d)\z)");
  constexpr std::array<std::string_view, 12> months{"jan", "fev", "mar", "abr", "mai", "jun",
                                                    "jul", "ago", "set", "out", "nov", "dez"};
  if (iso.is_in(portuguese)) return std::string(portuguese);
  const std::vector<text::Match> matches = date.find_all(text::folded(portuguese));
  if (matches.empty()) return std::nullopt;
  const std::vector<std::string>& parts = matches.front().groups;
  const auto* const month = std::ranges::find(months, parts[1]);
  if (month == months.end()) return std::nullopt;
  return fmt::format("{}-{:02}-{:0>2}T{}:{}", parts[2], month - months.begin() + 1, parts[0], parts[3],
                     parts[4]);
}

}  // namespace gabarito::gradebook
