#include "harness/toolchain/diagnostics.hpp"

#include <toml++/toml.h>

#include "harness/data/embedded.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::toolchain {
namespace {

struct Diagnostic {
  std::string id;
  text::Pattern says;
  text::Pattern code;
};

std::vector<Diagnostic> load_diagnostics(std::string_view stage) {
  const toml::table file = toml::parse(data::embedded("data/diagnostics.toml"));
  std::vector<Diagnostic> all;
  for (const toml::node& node : *file[stage].as_array()) {
    const auto field = [&](const char* key) { return (*node.as_table())[key].value_or(std::string()); };
    all.push_back({field("id"), text::Pattern(field("says")), text::Pattern(field("code"))});
  }
  return all;
}

std::optional<Message> first_that_fits(const std::vector<Diagnostic>& known, std::string_view errors,
                                       std::string_view code) {
  constexpr std::size_t longest_name = 60;
  for (const auto& [id, says, in_code] : known) {
    const std::vector<text::Match> matches = says.find_all(errors);
    if (matches.empty() || (!in_code.empty() && !in_code.is_in(code))) continue;
    return Message{"plain." + id, {{"name", text::join(matches.front().groups, "").substr(0, longest_name)}}};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Message> explain_compile_error(std::string_view errors) {
  static const std::vector<Diagnostic> known = load_diagnostics("compiler");
  static const text::Pattern error_line(
      R"((?m)^(.*(?:\berror:|\wError:|undefined reference|multiple definition).*(?:\n.*\n.*\n +symbol:.*)?))");
  const std::vector<text::Match> lines = error_line.find_all(errors);
  return lines.empty() ? std::nullopt : first_that_fits(known, lines.front().groups[0], "");
}

std::optional<Message> explain_silence(std::string_view code) {
  // The writers of Go and C#. Java's are seen in a trace.
  static const text::Pattern buffers(
      R"(\bbufio\.NewWriter\w*\(\s*os\.Stdout|\bStreamWriter\s*\(\s*Console\.OpenStandardOutput)");
  static const text::Pattern flushes(
      R"(Flush\b|\.(?:Close|Dispose)\b|\busing\s*(?:\(|var\b|StreamWriter\b))");
  return buffers.is_in(code) && !flushes.is_in(code) ? std::optional(Message{"plain.never-flushed"})
                                                     : std::nullopt;
}

std::optional<Message> explain_runtime_error(std::string_view errors, std::string_view code) {
  static const std::vector<Diagnostic> known = load_diagnostics("runtime");
  return first_that_fits(known, errors, code);
}

}  // namespace gabarito::toolchain
