#include "harness/explain/line/variants.hpp"

#include <algorithm>
#include <set>

namespace gabarito::explain::line {

Variants::Variants(const Editable& program, std::vector<Repair> repairs, bool sanitized)
    : program_(program), repairs_(std::move(repairs)) {
  if (repairs_.empty()) return;
  if (program.is_woven()) {
    weave(sanitized);
    return;
  }
  batch_ = program.build({}, false);
  for (std::size_t index = 0; index < repairs_.size(); ++index) choices_[index] = {};
}

Variants::Variants(const Editable& program, const Repair& repair, bool sanitized)
    : program_(program),
      repairs_{repair},
      batch_(program.build({program.edited(repair)}, sanitized, {"-fsanitize-coverage=trace-pc"})) {
  if (batch_->build().succeeded()) choices_[0] = {};
}

/// Repairs that the compiler refuses are left out of the next try.
void Variants::weave(bool sanitized) {
  constexpr int most_tries = 5;
  static const text::Pattern complaint(R"((?m)^repair-(\d{1,6})-(\d{1,6}):[\d:]+ +(?:error|required from))");
  std::set<std::pair<int, int>> refused;
  for (int tries = 0; tries < most_tries; ++tries) {
    std::vector<process::File> sources;
    sources.reserve(program_.trees.size());
    int slots = 0;
    for (const Tree& tree : program_.trees)
      sources.push_back({tree.path, weave_repairs(tree, repairs_, refused, choices_, slots)});
    batch_ = program_.build(sources, sanitized,
                            {"-fsanitize-coverage=trace-pc", "-g0", "-pipe", "-fno-diagnostics-show-caret"});
    if (batch_->build().succeeded()) return;
    choices_.clear();
    const std::size_t known = refused.size();
    for (const text::Match& match : complaint.find_all(batch_->build().failure().out))
      refused.emplace(std::stoi(match.groups[0]), std::stoi(match.groups[1]));
    if (refused.size() == known) return;
  }
}

std::vector<std::size_t> Variants::runnable() const {
  std::vector<std::size_t> all;
  all.reserve(choices_.size());
  for (const auto& [index, choice] : choices_) all.push_back(index);
  return all;
}

std::vector<execute::BatchRun> Variants::run(const std::vector<Go>& goes,
                                             std::atomic<std::int64_t>& cpu_ms_left) {
  std::vector<Attempt> attempts;
  attempts.reserve(goes.size());
  for (const auto& [test, repair, steps] : goes) {
    const bool is_plain = repair == as_it_is;
    attempts.push_back({test,
                        program_.is_woven()
                            ? Editable::woven_patch(is_plain ? syntax::Choice() : choices_.at(repair))
                            : program_.script_patch(is_plain ? Repair() : repairs_[repair]),
                        steps});
  }
  return program_.run(*batch_, attempts, cpu_ms_left);
}

}  // namespace gabarito::explain::line
