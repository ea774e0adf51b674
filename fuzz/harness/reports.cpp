#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "fuzz/common/require.hpp"
#include "fuzz/harness/languages.hpp"
#include "fuzz/targets.hpp"
#include "harness/process/files.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::fuzz {
namespace {

using toolchain::Spot;

const toolchain::Words& reported_files() {
  static const toolchain::Words files{"a.c",  "data.c", "src/meu jogo.c", "a.py",  "src/A.java",
                                      "a.js", "a.go",   "a.rs",           "a.php", "a.pas"};
  return files;
}

void require_named(const Spot& spot, std::string_view errors) {
  if (spot == Spot{}) return;
  require(spot.line > 0 && std::ranges::count(reported_files(), spot.file) == 1,
          "a spot is a line in a file of the submission");
  require(errors.find(process::base_name(spot.file)) != std::string_view::npos &&
              errors.find(std::to_string(spot.line)) != std::string_view::npos,
          "a spot is one that the report names");
}

void try_sanitizer_report(std::string_view errors) {
  const auto finding = toolchain::read_sanitizer_report(errors, reported_files());
  if (!finding) return;
  require(errors.find("AddressSanitizer: ") != std::string_view::npos ||
              errors.find("runtime error: ") != std::string_view::npos,
          "only a sanitizer's words make a finding");
  require(std::ranges::count(toolchain::finding_kinds(), finding->kind) == 1, "a finding has a known kind");
  require((finding->summary + finding->via).find('\n') == std::string::npos, "a summary is one line");
  require_named(finding->spot, errors);
  if (finding->spot == Spot{}) return;
  const std::string clean = fmt::format("==1==ERROR: AddressSanitizer: {}\n    #0 0x1 in main {}:{}:1\n",
                                        finding->summary, finding->spot.file, finding->spot.line);
  const auto again = toolchain::read_sanitizer_report(clean, reported_files());
  require(again && again->spot == finding->spot, "a spot writes back and reads the same");
}

}  // namespace

void reports(std::string_view bytes) {
  Choices choices(bytes);
  const toolchain::Language& language = choose_language(choices);
  const std::string_view errors = choices.rest();
  try_sanitizer_report(errors);
  require_named(toolchain::read_stack_trace(errors, language, reported_files()), errors);
  require(std::ranges::count(toolchain::without_addresses(std::string(errors)), '\n') ==
              std::ranges::count(errors, '\n'),
          "dropping addresses keeps the lines");
}

}  // namespace gabarito::fuzz
