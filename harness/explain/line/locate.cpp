#include "harness/explain/line/locate.hpp"

#include <algorithm>

#include "harness/explain/line/clues.hpp"
#include "harness/explain/line/mend.hpp"
#include "harness/judge/advise.hpp"
#include "harness/judge/quote.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::explain::line {
namespace {

constexpr std::size_t most_faults = 4;
constexpr std::size_t compared_cases = 16;

/// A line that the runtime named stays in the account.
void adopt(Failure& failure, const Clue& clue) {
  Location& location = failure.location;
  location.account.insert(location.account.begin(), clue.account.begin(), clue.account.end());
  if (clue.spot.line == 0) {
    if (location.evidence == LineEvidence::none) location.evidence = clue.evidence;
    return;
  }
  failure.file = clue.spot.file;
  failure.line = clue.spot.line;
  location.evidence = clue.evidence;
}

class Locator {
 public:
  Locator(Subject& subject, const Examination& examination, std::span<Failure> failures)
      : program_(subject),
        examination_(examination),
        failures_(failures),
        watch_(program_),
        sieve_(program_, examination) {}

  /// Returns the file as one edit leaves it, if that mends every case of the search.
  std::optional<process::File> run() {
    if (!watch_.works() || sieve_.failing().empty()) return std::nullopt;
    std::vector<CasePtr> cases;
    for (const CasePtr& test : sieve_.failing()) {
      if (fault_on(test) == nullptr || cases.size() == most_faults) break;
      if (std::ranges::count(cases, test) == 0) cases.push_back(test);
    }
    if (cases.empty()) cases.push_back(sieve_.failing().front());
    watched_ = watch_.run(cases, false);
    // A hang that takes no steps is inside a library, where each variant would hang until its time is up.
    if (watched_[0].trial.is_costly() &&
        std::ranges::count(watched_[0].events, Event::Kind::stuck, &Event::kind) == 0)
      return std::nullopt;
    std::vector<CasePtr> others = sieve_.mixture(compared_cases);
    std::erase_if(others, [&](const CasePtr& test) { return std::ranges::count(cases, test) > 0; });
    std::ranges::move(watch_.run(others, false), std::back_inserter(watched_));
    const std::optional<Clue> unset = unset_variable(program_, watch_, watched_[0]);
    std::vector<toolchain::Spot> errors;
    for (const Failure& failure : failures_) errors.push_back({failure.file, failure.line});
    const std::optional<Mend> mend = unset && unset->is_conclusive
                                         ? std::nullopt
                                         : find_mend(program_, sieve_, watched_, examination_.faults, errors);
    for (std::size_t index = 0; index < std::min(examination_.faults.size(), most_faults); ++index) {
      const Fault& fault = examination_.faults[index];
      const bool is_mended = mend && mend->mended.contains(fault.trial.test) &&
                             (fault.trial.verdict != Verdict::wrong_format || !sieve_.passes(fault.trial));
      explain(fault, is_mended ? &*mend : nullptr, failures_[index]);
    }
    if (!mend || mend->is_partial || mend->repairs.size() > 1) return std::nullopt;
    return program_.edited({&mend->repairs.front()}).front();
  }

 private:
  const Fault* fault_on(const CasePtr& test) const {
    const auto fault =
        std::ranges::find(examination_.faults, test, [](const Fault& one) { return one.trial.test; });
    return fault == examination_.faults.end() ? nullptr : &*fault;
  }

  void tell_mend(const Mend& mend, const Watched& watched, Failure& failure) const {
    const bool is_second = mend.repairs.size() > 1 && watched.trial.test != watched_.front().trial.test;
    const Edit& edit = mend.repairs[is_second ? 1 : 0];
    const std::string cause(syntax::name_of(edit.cause));
    std::map<std::string, std::string> arguments{{"fresh", std::to_string(sieve_.fresh_count())}};
    std::vector<std::string> places{edit.file + ":" + std::to_string(edit.line)};
    for (const Edit& rival : mend.rivals) places.push_back(rival.file + ":" + std::to_string(rival.line));
    arguments["places"] = text::join(places, ", ");
    if (!mend.rivals.empty())
      return adopt(failure, {LineEvidence::edit, {}, {{"place.several-edits", arguments}}});
    Clue clue{is_about_reading(edit) ? LineEvidence::read : LineEvidence::edit, {edit.file, edit.line}};
    if (is_about_reading(edit)) {
      clue.account.push_back({"place.cause." + cause});
      if (const auto seen = misread_at(program_, watched, clue.spot, edit.cause))
        clue.account.push_back(*seen);
    }
    const bool is_structural = edit.cause == syntax::Cause::order || edit.cause == syntax::Cause::missing;
    clue.account.push_back({mend.is_partial           ? "place.partial-edit"
                            : mend.repairs.size() > 1 ? "place.paired-edit"
                            : is_structural           ? "place.edit-" + cause
                                                      : "place.edit",
                            arguments});
    adopt(failure, clue);
    const std::string content = program_.edited({&edit}).front().content;
    const auto last = std::ranges::count(content.substr(0, edit.offset + edit.replacement.size()), '\n') + 1;
    failure.location.mended = judge::quoted_lines(content, edit.line, static_cast<int>(last));
  }

  /// An edit that mends is the best evidence of the line. What the run shows is told beside it.
  void explain(const Fault& fault, const Mend* mend, Failure& failure) {
    const Watched watched = watch_.run({fault.trial.test}, true).front();
    const bool is_faithful = !sieve_.passes(watched.trial) || watched.trial.verdict == fault.trial.verdict;
    std::optional<Clue> loop = fault.trial.is_costly() ? stuck_loop(program_, watched) : std::nullopt;
    std::optional<Clue> clue;
    if (is_faithful && fault.trial.verdict != Verdict::wrong_format) {
      clue = failed_read(program_, watched, watched_);
      // The loop's account says that already.
      if (clue && loop && clue->account.front().key == "place.read-ended") clue.reset();
      if (!clue) clue = unset_variable(program_, watch_, watched);
    }
    if (is_faithful && !clue && !loop && mend == nullptr && watched.trial.finished() &&
        !program_.subject.exercise().calls)
      clue = wrong_print(program_, watched, examination_.cases);
    if (clue && mend != nullptr && is_about_reading(mend->repairs.front())) clue.reset();
    for (std::optional<Clue>* found : {&loop, &clue}) {
      if (!*found) continue;
      if (mend != nullptr) (*found)->spot = {};
      adopt(failure, **found);
    }
    if (mend != nullptr) tell_mend(*mend, watched, failure);
  }

  Editable program_;
  const Examination& examination_;
  std::span<Failure> failures_;
  Watch watch_;
  Sieve sieve_;
  std::vector<Watched> watched_;
};

}  // namespace

std::optional<process::File> locate_faults(Subject& subject, const Examination& examination,
                                           std::span<Failure> failures) {
  const auto is_unfit = [](const Fault& fault) {
    const sandbox::Ending ending = fault.trial.run.ending;
    return fault.unsteady || ending == sandbox::Ending::idle || ending == sandbox::Ending::too_much_disk ||
           ending == sandbox::Ending::too_many_processes;
  };
  if (examination.faults.empty() || std::ranges::any_of(examination.faults, is_unfit) ||
      !Editable::suits(subject))
    return std::nullopt;
  return Locator(subject, examination, failures).run();
}

void locate_last_print(Subject& subject, const Examination& examination, Failure& advice) {
  if (!Editable::suits(subject)) return;
  std::vector<CasePtr> cases = unended_cases(examination);
  cases.resize(std::min(cases.size(), 4 * compared_cases));
  const Editable program(subject);
  Watch watch(program);
  if (const auto clue = watch.works() ? unended_line(program, watch.run(cases, false)) : std::nullopt)
    adopt(advice, *clue);
}

}  // namespace gabarito::explain::line
