#include "harness/explain/line/watch.hpp"

#include <algorithm>
#include <array>
#include <sstream>

namespace gabarito::explain::line {

namespace {

constexpr std::array<std::string_view, 11> event_names{"ran",      "wrote",    "read",      "cut",
                                                       "refused",  "ended",    "unset",     "stuck",
                                                       "past-end", "all-read", "input-left"};

}  // namespace

std::string name_of(Event::Kind kind) { return std::string(event_names.at(static_cast<std::size_t>(kind))); }

Watch::Watch(const Editable& program) : program_(program) {
  std::vector<process::File> sources;
  std::vector<const Node*> variables;
  for (std::size_t file = 0; file < program.trees.size() && program.is_woven(); ++file) {
    sources.push_back({program.trees[file].path, weave_watch(program.trees[file], file, variables)});
    while (unset_.size() < variables.size())
      unset_.emplace_back(&program.trees[file], variables[unset_.size()]);
  }
  batch_ = program.build(sources, false);
}

std::int64_t Watch::most_steps(bool patiently) const {
  constexpr std::int64_t compiled_steps = 4'000'000;
  constexpr std::int64_t script_steps = 100'000;
  constexpr std::int64_t haste = 20;
  return (program_.is_woven() ? compiled_steps : script_steps) / (patiently ? 1 : haste);
}

std::vector<Watched> Watch::run(const std::vector<CasePtr>& cases, bool patiently) {
  const std::string patch = program_.is_woven() ? Editable::woven_patch({}) : program_.script_patch({}, true);
  std::vector<Attempt> attempts;
  attempts.reserve(cases.size());
  for (const CasePtr& test : cases) attempts.push_back({test, patch, most_steps(patiently)});
  std::vector<Watched> all;
  for (execute::BatchRun& reply : program_.run(*batch_, attempts, cpu_ms_left_)) {
    Watched watched{trial_of(program_.subject, cases[all.size()], std::move(reply.run)), reply.steps};
    std::istringstream trace(reply.trace);
    std::string name;
    for (Event event; trace >> name >> event.place >> event.one >> event.two;) {
      event.kind = static_cast<Event::Kind>(std::ranges::find(event_names, name) - event_names.begin());
      if (event.kind == Event::Kind::ran) {
        watched.ran.insert(event.place);
      } else {
        watched.events.push_back(event);
      }
    }
    all.push_back(std::move(watched));
  }
  return all;
}

std::vector<Trial> Watch::run_filled(const CasePtr& test,
                                     const std::vector<std::pair<std::size_t, int>>& fills) {
  std::vector<Attempt> attempts;
  attempts.reserve(fills.size());
  for (const auto& [variable, byte] : fills)
    attempts.push_back(
        {test, Editable::woven_patch({{static_cast<int>(variable), byte + 1}}), most_steps(false)});
  std::vector<Trial> trials;
  for (execute::BatchRun& reply : program_.run(*batch_, attempts, cpu_ms_left_)) {
    if (!reply.is_known) return {};
    trials.push_back(trial_of(program_.subject, test, std::move(reply.run)));
  }
  return trials;
}

}  // namespace gabarito::explain::line
