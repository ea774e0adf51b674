#include "harness/authored/cases/trust.hpp"

#include <algorithm>

#include <atomic>
#include "harness/authored/calls/transcript.hpp"
#include "harness/authored/cases/written_files.hpp"
#include "harness/authored/folder/cache.hpp"
#include "harness/authored/folder/fault.hpp"
#include "harness/compare/choose.hpp"
#include "harness/compare/outcome.hpp"
#include "harness/process/parallel.hpp"

namespace gabarito::authored {
namespace {

/// Nothing if it crashes or hangs, or cannot run on this machine. `verify` tells of that.
std::optional<std::string> output_if_any(const FolderPrograms& programs, const Script& script,
                                         const std::string& input) {
  try {
    return programs.output_of(script, input);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

bool is_as_good(const FolderPrograms& programs, const compare::AnswerKey& key,
                const compare::Exchange& answer, const std::string& output) {
  if (exact_form(output) == exact_form(answer.output)) return true;
  if (const std::optional<Script>& checker = programs.folder().checker)
    return programs.judge(*checker, answer.input, answer.output, output).accepts;
  if (const calls::Interface* interface = programs.interface())
    return calls::departures(*interface, {programs.folder().terms.tolerance}, answer.input, answer.output,
                             output)
        .empty();
  const compare::Outcome outcome(key, key.reader(), answer, with_files_of(answer.output, output));
  return outcome.has_right_values() && outcome.has_form() && !misplaced_file(answer.output, output);
}

std::vector<compare::Exchange> typed_probes(const FolderPrograms& programs, const Script& script,
                                            const std::vector<Specimen>& outputs) {
  constexpr std::size_t longest_typed = 600;
  /// A program that asks nothing in so many is typed to no more.
  constexpr std::size_t most_silent = 2;
  std::vector<compare::Exchange> exchanges;
  std::vector<std::size_t> short_ones;
  for (const auto& [input, output] : outputs) {
    if (input->written.text.size() <= longest_typed) short_ones.push_back(exchanges.size());
    exchanges.push_back({input->written.text, output});
  }
  std::atomic<bool> has_spoken = false;
  const auto type = [&](std::size_t from, std::size_t to) {
    process::for_each_index(to - from, process::core_count(), [&](std::size_t offset, std::size_t) {
      compare::Exchange& made = exchanges[short_ones[from + offset]];
      made = programs.typed(script, made.input, made.output);
      if (!made.pauses.empty() && made.pauses.back() > 0) has_spoken = true;
      return true;
    });
  };
  const std::size_t first = std::min(most_silent, short_ones.size());
  type(0, first);
  if (has_spoken) type(first, short_ones.size());
  return exchanges;
}

void Trust::hold_solution(const compare::AnswerKey& key, const compare::Exchange& answer,
                          bool thorough) const {
  // Programs that were written apart have all given this answer.
  if (programs_.folder().skips_disputed && !programs_.folder().right.empty()) return;
  const std::string& name = programs_.tool(programs_.folder().solution).name();
  const std::string& input = answer.input;
  if (const std::string word = programs_.folder().has_calls ? "" : key.broken_number_in(answer);
      !word.empty())
    throw fault_on(name, {"folder.distrust.broken-number", {{"word", word}}}, input);
  // Nothing is remembered of a test that throws.
  programs_.cache().remember((thorough ? "confirm\n" : "trust\n") + input, [&] {
    for (const auto& [cause, output] : twins_.outputs(input, answer.output, thorough)) {
      if (output && is_as_good(programs_, key, answer, *output)) continue;
      throw fault_on(name,
                     {"folder.distrust." + cause,
                      {{"one", excerpt_of(answer.output)}, {"other", excerpt_of(output.value_or(""))}}},
                     input);
    }
    if (thorough) programs_.confirm(input, answer.output);
    return "";
  });
}

void Trust::hold_solution(const compare::AnswerKey& key, std::vector<Specimen> specimens) const {
  programs_.cache().remember("trust", [&] {
    std::ranges::stable_sort(specimens, {}, [](const Specimen& one) { return one.input->size(); });
    for (const auto& [input, output] : specimens) hold_solution(key, {input->written.text, output}, false);
    return "";
  });
}

void Trust::hold_right_programs(const compare::AnswerKey& key, const std::vector<Specimen>& probes,
                                const compare::Exchange& answer) const {
  const Folder& folder = programs_.folder();
  for (const Script& script : folder.right) {
    const std::optional<std::string> output = output_if_any(programs_, script, answer.input);
    if (!output || is_as_good(programs_, key, answer, *output)) continue;
    if (!folder.has_calls) {
      const compare::Outcome outcome(key, reader_of(script, key, probes), answer,
                                     with_files_of(answer.output, *output));
      const auto is_good = [&](const std::string& plainer) {
        return is_as_good(programs_, key, answer, plainer);
      };
      if (folder.checker ? std::ranges::any_of(outcome.plainer_outputs(), is_good)
                         : outcome.has_right_values())
        continue;
    }
    throw fault_on(folder.path_of(script.path),
                   {"folder.disputed", {{"one", excerpt_of(answer.output)}, {"other", excerpt_of(*output)}}},
                   answer.input);
  }
}

std::optional<std::string> Trust::more_precise(const compare::Exchange& answer) const {
  std::string output = programs_.cache().remember(
      "in double\n" + answer.input, [&] { return twins_.in_double(answer.input).value_or(answer.output); });
  return output == answer.output ? std::nullopt : std::optional(std::move(output));
}

const compare::Reader& Trust::reader_of(const Script& script, const compare::AnswerKey& key,
                                        const std::vector<Specimen>& probes) const {
  const std::scoped_lock lock(mutex_);
  if (const auto known = readers_.find(script.path); known != readers_.end()) return known->second;
  std::vector<Specimen> outputs;
  std::vector<compare::Probe> shown;
  for (const auto& [input, answer] : probes) {
    std::optional<std::string> output = output_if_any(programs_, script, input->written.text);
    if (!output) continue;
    outputs.push_back({input, std::move(*output)});
    shown.push_back({answer, {}});
  }
  for (std::size_t index = 0; compare::Exchange & own : typed_probes(programs_, script, outputs))
    shown[index++].own = std::move(own);
  return readers_[script.path] =
             compare::choose_reader(key, shown, programs_.tool(script).project().source_text());
}

}  // namespace gabarito::authored
