#include "harness/explain/line/variants.hpp"

#include <algorithm>
#include <set>

namespace gabarito::explain::line {

Variants::Variants(const Editable& program, std::vector<Edit> repairs, bool sanitized)
    : program_(program), repairs_(std::move(repairs)) {
  if (repairs_.empty()) return;
  if (program.is_woven()) {
    weave(sanitized);
    return;
  }
  batch_ = program.build({}, false);
  for (std::size_t index = 0; index < repairs_.size(); ++index) choices_[index] = {};
}

Variants::Variants(const Editable& program, const Edit& repair, bool sanitized)
    : program_(program),
      repairs_{repair},
      batch_(program.build(program.edited({&repair}), sanitized, {"-fsanitize-coverage=trace-pc"})) {
  if (batch_->build().succeeded()) choices_[0] = {};
}

/// Repairs that the compiler refuses are left out of the next try.
void Variants::weave(bool sanitized) {
  constexpr int most_tries = 5;
  static const text::Pattern complaint(R"((?m)^repair-(\d{1,6}):[\d:]+ +(?:error|required from))");
  std::set<std::size_t> refused;
  for (int tries = 0; tries < most_tries; ++tries) {
    std::vector<process::File> sources;
    int slots = 0;
    for (const Tree& tree : program_.trees) {
      syntax::NumberedRepairs own;
      for (std::size_t index = 0; index < repairs_.size(); ++index) {
        if (repairs_[index].file == tree.path && !refused.contains(index)) own[index] = &repairs_[index];
      }
      sources.push_back({tree.path, weave_repairs(tree, own, choices_, slots)});
    }
    batch_ = program_.build(sources, sanitized,
                            {"-fsanitize-coverage=trace-pc", "-g0", "-pipe", "-fno-diagnostics-show-caret"});
    if (batch_->build().succeeded()) return;
    choices_.clear();
    const std::size_t known = refused.size();
    for (const text::Match& match : complaint.find_all(batch_->build().failure().out))
      refused.insert(std::stoul(match.groups[0]));
    if (refused.size() == known) return;
  }
}

std::vector<Patch> Variants::patches() const {
  std::vector<Patch> all;
  all.reserve(choices_.size());
  for (const auto& [index, choice] : choices_) all.push_back({index});
  return all;
}

bool Variants::can_join(std::size_t one, std::size_t other) const {
  const Edit& first = repairs_[one];
  const Edit& second = repairs_[other];
  const auto is_before = [](const Edit& edit, const Edit& next) {
    return edit.offset + edit.length < next.offset;
  };
  return first.file != second.file ||
         (first.step != second.step && (is_before(first, second) || is_before(second, first)));
}

std::vector<execute::BatchRun> Variants::run(const std::vector<Go>& goes,
                                             std::atomic<std::int64_t>& cpu_ms_left) {
  std::vector<Attempt> attempts;
  for (const auto& [test, patch, steps] : goes) {
    syntax::Choice choice;
    std::vector<const Edit*> chosen;
    for (const std::size_t index : *patch) {
      std::ranges::copy(choices_.at(index), std::back_inserter(choice));
      chosen.push_back(&repairs_[index]);
    }
    attempts.push_back(
        {test, program_.is_woven() ? Editable::woven_patch(choice) : program_.script_patch(chosen), steps});
  }
  return program_.run(*batch_, attempts, cpu_ms_left);
}

}  // namespace gabarito::explain::line
