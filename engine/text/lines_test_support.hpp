// What the tests of the three readers share: the ways in which people save a file, and endless sources.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/text/lines.hpp"

namespace gabarito::input::test_support {

inline std::string replaced(std::string_view text, char from, std::string_view to) {
  std::string result;
  for (const char c : text) result += c == from ? to : std::string_view(&c, 1);
  return result;
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

inline std::string utf16(std::string_view latin1, bool big_endian) {
  std::string result;
  for (const char c : latin1) result += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return result;
}

inline std::string in_other_case(std::string text) {
  for (char& c : text) {
    if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) c = static_cast<char>(c ^ ('a' - 'A'));
  }
  return text;
}

/// An ASCII text that ends in a newline, as editors, shells and web pages leave it, each with a name.
inline std::vector<std::pair<const char*, std::string>> saved_forms(const std::string& clean) {
  const std::string windows = replaced(clean, '\n', "\r\n");
  return {
      {"clean", clean},
      {"CRLF", windows},
      {"CR", replaced(clean, '\n', "\r")},
      {"CRLF converted twice", replaced(clean, '\n', "\r\r\n")},
      {"UTF-8 with a byte order mark", "\xEF\xBB\xBF" + clean},
      {"UTF-16 from PowerShell", "\xFF\xFE" + utf16(windows, false)},
      {"UTF-16, big-endian", "\xFE\xFF" + utf16(clean, true)},
      {"UTF-16 without a mark", utf16(clean, false)},
      {"UTF-16, big-endian, without a mark", utf16(clean, true)},
      {"no final newline", clean.substr(0, clean.size() - 1)},
      {"the end-of-file byte of DOS", windows + "\x1A"},
      {"blank lines", "\n \n" + replaced(clean, '\n', "\n\n") + "\t\n"},
      {"a title", "Entrada\n" + clean},
      {"titles and a ruler", "# Exemplo 1\nPosição inicial:\n=======\n" + clean},
      {"a title in Latin-1", "Posi\xE7\xE3o\n" + clean},
      {"a code fence", "```text\n" + clean + "```\n"},
      {"indented", "    " + replaced(clean, '\n', "\n    ")},
      {"trailing spaces", replaced(clean, '\n', "  \n")},
      {"tabs", replaced(clean, ' ', "\t")},
      {"no-break spaces", replaced(clean, ' ', "\xC2\xA0")},
      {"no-break spaces in Latin-1", replaced(clean, ' ', "\xA0")},
      {"zero-width spaces", replaced(clean, '\n', "\xE2\x80\x8B\n")},
      {"the other case", in_other_case(clean)},
  };
}

/// A problem in a line, such as "2:5 bad-square found=x".
inline std::string brief(const Problem& problem) {
  std::string text = fmt::format("{}:{} {}", problem.place.line, problem.place.column, problem.cause);
  if (problem.place.record != 0) text += fmt::format(" record={}", problem.place.record);
  if (!problem.found.empty()) text += " found=" + problem.found;
  if (!problem.expected.empty()) text += " expected=" + problem.expected;
  if (!problem.subject.empty()) text += " subject=" + problem.subject;
  return text;
}

template <class T>
std::string refusal(const Parsed<T>& parsed) {
  return parsed ? "accepted" : brief(parsed.error());
}

/// A pipe that gives `head` and then `unit` for ever, and counts the bytes taken from it.
class Endless {
 public:
  Endless(std::string head, std::string unit) : pending_(std::move(head)), unit_(std::move(unit)) {}

  Source source() {
    return [this](std::span<char> room) {
      while (pending_.size() < room.size()) pending_ += unit_;
      pending_.erase(0, pending_.copy(room.data(), room.size()));
      taken_ += room.size();
      return room.size();
    };
  }

  /// Whether reading stopped within a buffer of that many bytes.
  bool stopped_near(std::size_t bytes) const { return taken_ <= bytes + 8192; }

 private:
  std::string pending_;
  std::string unit_;
  std::size_t taken_ = 0;
};

}  // namespace gabarito::input::test_support
