#include "harness/toolchain/crash_report.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "harness/process/files.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::toolchain {
namespace {

using text::Pattern;

/// What a sanitizer says, and what we call it. The first that is found counts.
constexpr std::array<std::pair<std::string_view, std::string_view>, 20> phrases{{
    {"stack-buffer-", "array-overrun"},
    {"global-buffer-overflow", "array-overrun"},
    {"heap-buffer-overflow", "block-overrun"},
    {"out of bounds for type", "bad-index"},
    {"insufficient space for an object", "array-overrun"},
    {"heap-use-after-free", "use-after-free"},
    {"stack-use-after-", "dead-variable"},
    {"double-free", "bad-free"},
    {"attempting free", "bad-free"},
    {"alloc-dealloc-mismatch", "bad-free"},
    {"new-delete-type-mismatch", "bad-free"},
    {"stack-overflow", "stack-overflow"},
    {"null pointer", "null-pointer"},
    {"misaligned address", "bad-pointer"},
    {"SEGV", "bad-pointer"},
    {"division by zero", "division-by-zero"},
    {"FPE", "division-by-zero"},
    {"integer overflow", "integer-overflow"},
    {"ABRT", "aborted"},
    {"", "undefined"},
}};

/// The submission's file that a reported path means, and the line.
Spot spot_of(std::string_view path, const std::string& line, const Words& files) {
  while (path.starts_with("./")) path.remove_prefix(2);
  Spot spot;
  std::from_chars(line.data(), line.data() + line.size(), spot.line);
  if (spot.line <= 0) return {};
  // Some runtimes give the name without its folder.
  for (const bool whole : {true, false}) {
    for (const std::string& file : files) {
      if ((whole ? file : process::base_name(file)) == path) return {file, spot.line};
    }
  }
  return {};
}

std::string library_name(std::string function) {
  static const Pattern decoration(
      R"(^(?:__interceptor_|___interceptor_|__asan_|gabarito_)?(?:__isoc\d+_)?|\(.*)");
  return decoration.replace_all(std::move(function), "");
}

void read_frames(std::string_view report, const Words& files, Finding& finding) {
  static const Pattern frame(R"((?m)^ *#(\d+) 0x[0-9a-f]+ +(?:in )?(.*)$)");
  std::string outermost_library;
  bool began = false;
  for (const text::Match& match : frame.find_all(report)) {
    // A second stack tells where the memory was allocated, and not where it was misused.
    if (match.groups[0] == "0" && std::exchange(began, true)) return;
    const std::string& described = match.groups[1];
    // A function's name and a file's may both hold spaces, so the known files are looked for.
    for (const std::string& file : files) {
      for (const std::string& lead : {" " + file + ":", " ./" + file + ":"}) {
        const std::size_t at = described.rfind(lead);
        if (at != std::string::npos) finding.spot = spot_of(file, described.substr(at + lead.size()), files);
      }
      if (finding.spot.line == 0) continue;
      finding.via = library_name(outermost_library);
      return;
    }
    outermost_library = described.substr(0, described.find(' '));
  }
}

}  // namespace

const Words& finding_kinds() {
  static const Words kinds = [] {
    Words all;
    for (const auto& [phrase, kind] : phrases) {
      if (std::ranges::find(all, kind) == all.end()) all.emplace_back(kind);
    }
    return all;
  }();
  return kinds;
}

std::optional<Finding> read_sanitizer_report(std::string_view errors, const Words& files) {
  static const Pattern headline(
      R"(==\d+==ERROR: AddressSanitizer: ([^\n]*)|([^\n:]*):(\d+):\d+: runtime error: ([^\n]*))");
  static const Pattern tail(R"( (?:on (?:unknown )?address|on|at pc|in thread) (?:0x|T\d).*)");
  const std::vector<text::Match> matches = headline.find_all(errors);
  if (matches.empty()) return std::nullopt;
  const text::Match& first = matches.front();
  const std::string said = first.groups[0] + first.groups[3];
  const auto* phrase = std::ranges::find_if(
      phrases, [&](const auto& entry) { return said.find(entry.first) != std::string::npos; });
  Finding finding{std::string(phrase->second), without_addresses(tail.replace_all(said, ""))};
  // The program's own words may stand before the file's name, on a line that it left open.
  for (const std::string& file : files) {
    if (first.groups[1].ends_with(file) && file.size() > finding.spot.file.size())
      finding.spot = spot_of(file, first.groups[2], files);
  }
  if (finding.spot.line == 0) read_frames(errors.substr(first.offset), files, finding);
  return finding;
}

Spot read_stack_trace(std::string_view errors, const Language& language, const Words& files) {
  const std::size_t file = language.location.group("file", 0);
  const std::size_t line = language.location.group("line", 1);
  std::vector<text::Match> matches = language.location.find_all(errors);
  if (language.innermost_last) std::ranges::reverse(matches);
  for (const text::Match& match : matches) {
    if (match.groups.size() < 2) break;
    if (Spot spot = spot_of(match.groups[file], match.groups[line], files); spot.line > 0) return spot;
  }
  return {};
}

std::vector<Leak> read_leaks(std::string_view errors, const Words& files) {
  static const Pattern line(R"((?m)^gabarito-leak (\w+) (\d+) (\d+) (?:(.*):(\d+))?)");
  std::vector<Leak> leaks;
  for (const text::Match& match : line.find_all(errors))
    leaks.push_back({match.groups[0], match.groups[1], match.groups[2],
                     spot_of(match.groups[3], match.groups[4], files)});
  return leaks;
}

std::string without_ours(std::string_view errors) {
  static const Pattern ours(
      R"((?m)^\n?gabarito-(?:time|raised|leak) .*\n|^.*(?:from|File ") ?\S*gabarito_(?:main|calls)\b.*\n(?:    .*\n)*)"
      R"(|^\s+at (?:Gabarito(?:Main|Calls)|java\.base/(?:jdk\.internal|java\.lang)\.reflect)\..*\n)");
  return ours.replace_all(std::string(errors), "");
}

std::string without_addresses(std::string text) {
  static const Pattern address(R"(\b0x[0-9a-fA-F]{6,}\b|\$[0-9A-F]{16}\b)");
  static const Pattern process_id(R"(==\d+==)");
  return address.replace_all(process_id.replace_all(std::move(text), ""), "0x...");
}

}  // namespace gabarito::toolchain
