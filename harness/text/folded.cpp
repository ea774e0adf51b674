#include "harness/text/folded.hpp"

#include <cctype>

#include "harness/text/encoding.hpp"
#include "harness/text/plain.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::text {
namespace {

/// With the marks that keyboards and word processors put for an apostrophe made plain.
std::string with_plain_apostrophes(std::string_view text) {
  std::string plain = to_utf8(text);
  for (const char* mark : {"’", "‘", "ʼ", "´", "`"}) plain = replace_all(plain, mark, "'");
  return plain;
}

}  // namespace

std::string folded(std::string_view text) {
  std::string result;
  for (const char c : lower_case(plain(with_plain_apostrophes(text)))) {
    if ((c & 0x80) != 0 || std::isalnum(c) != 0) {
      result += c;
    } else if (!result.empty() && result.back() != ' ') {
      result += ' ';
    }
  }
  return std::string(trim_end(result));
}

std::string folded_name(std::string_view name) {
  return folded(replace_all(with_plain_apostrophes(name), "'", ""));
}

}  // namespace gabarito::text
