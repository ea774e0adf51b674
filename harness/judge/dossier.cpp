#include "harness/judge/dossier.hpp"

#include <algorithm>

namespace gabarito::judge {

std::shared_ptr<const Study> Dossier::find(const toolchain::Project& project) const {
  const auto identity = [](const toolchain::Project& one) {
    return std::tie(one.language.id, one.main, one.sources, one.flags, one.environment, one.files,
                    one.support);
  };
  const auto found = std::ranges::find_if(
      studies_, [&](const auto& study) { return identity(study->subject->project()) == identity(project); });
  return found == studies_.end() ? nullptr : *found;
}

std::size_t Dossier::bytes() const {
  std::size_t total = 0;
  const auto add = [&](const Trial& trial) {
    total += 2 * sizeof trial + trial.run.out.size() + trial.run.err.size();
    if (trial.test->input->is_bulky()) total += trial.test->input->size() + trial.test->expected.text.size();
  };
  for (const auto& study : studies_) {
    for (const process::File& file : study->subject->project().files) total += file.content.size();
    if (!study->examination) continue;
    std::ranges::for_each(study->examination->cases, add);
    std::ranges::for_each(study->examination->proofs, add);
  }
  return total;
}

}  // namespace gabarito::judge
