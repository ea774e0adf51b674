#include "harness/explain/line/locate.hpp"

#include <algorithm>

#include "harness/explain/line/clues.hpp"
#include "harness/explain/line/mend.hpp"
#include "harness/judge/advise.hpp"
#include "harness/judge/quote.hpp"
#include "harness/text/diff.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::explain::line {
namespace {

constexpr std::size_t most_faults = 4;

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
  Locator(const Editable& program, const Examination& examination, std::span<Failure> failures)
      : program_(program),
        examination_(examination),
        failures_(failures),
        watch_(program_),
        sieve_(program.subject, examination) {}

  /// False if nothing can be told.
  bool search(const Help& help) {
    if (!watch_.works() || sieve_.failing().empty()) return false;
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
      return false;
    std::vector<CasePtr> others = sieve_.sample();
    others.resize(std::min(others.size(), compared_cases));
    std::erase_if(others, [&](const CasePtr& test) { return std::ranges::count(cases, test) > 0; });
    std::ranges::move(watch_.run(others, false), std::back_inserter(watched_));
    const Fault* lead = fault_on(cases.front());
    if (lead != nullptr && judge::is_only_slow(program_.subject, lead->trial)) return true;
    unless_troubled(
        [&] { mend_ = find_mend(program_, sieve_, watched_, examination_.faults, failures_, help); });
    return true;
  }

  std::optional<process::File> tell() {
    const std::optional<Mend>& mend = mend_;
    for (std::size_t index = 0; index < std::min(examination_.faults.size(), most_faults); ++index) {
      const Fault& fault = examination_.faults[index];
      const bool is_mended = mend && mend->mended.contains(fault.trial.test) &&
                             (fault.trial.verdict != Verdict::wrong_format || !sieve_.passes(fault.trial));
      explain(fault, is_mended ? &*mend : nullptr, failures_[index]);
    }
    // A teacher may give such programs one score, so the edit must be a small one.
    constexpr int small_edit = 2;
    if (!mend || mend->is_partial || mend->size > 1 || mend->cost > small_edit) return std::nullopt;
    return mend->files.front();
  }

 private:
  const Fault* fault_on(const CasePtr& test) const {
    const auto fault =
        std::ranges::find(examination_.faults, test, [](const Fault& one) { return one.trial.test; });
    return fault == examination_.faults.end() ? nullptr : &*fault;
  }

  /// The first that helps the case.
  static const Remedy& remedy_for(const Mend& mend, const CasePtr& test) {
    const auto helps =
        std::ranges::find_if(mend.remedies, [&](const Remedy& one) { return one.helped.contains(test); });
    return helps == mend.remedies.end() ? mend.remedies.front() : *helps;
  }

  /// 2 for a line that led to the wrong answer, and 1 for another of the call that gave it.
  static int bearing_on(const Failure& failure, const toolchain::Spot& spot) {
    int bearing = 0;
    const std::vector<TraceStep> none;
    const std::vector<TraceStep>& steps = failure.trace ? failure.trace->steps : none;
    for (const TraceStep& step : steps) {
      if (step.file != spot.file || step.line != spot.line) continue;
      const bool is_in_call = failure.trace->lead && step.call == steps[*failure.trace->lead].call;
      bearing = std::max(bearing, step.decides ? 2 : is_in_call ? 1 : 0);
    }
    return bearing;
  }

  static std::string listed(const std::vector<toolchain::Spot>& spots) {
    std::vector<std::string> places;
    places.reserve(spots.size());
    for (const toolchain::Spot& spot : spots) places.push_back(spot.file + ":" + std::to_string(spot.line));
    return text::join(places, ", ");
  }

  void show_edits(const Mend& mend, Failure& failure) const {
    const std::string& content = std::ranges::find(mend.files, failure.file, &process::File::path)->content;
    const std::vector<bool> is_new =
        text::unmatched(text::split(content, '\n'),
                        text::split(program_.subject.project().file(failure.file).content, '\n'))
            .one;
    Location& location = failure.location;
    for (std::size_t index = 0; index < is_new.size(); ++index) {
      if (is_new[index]) location.changed_lines.push_back(static_cast<int>(index) + 1);
    }
    // What is only taken out leaves no new line.
    if (location.changed_lines.empty())
      location.changed_lines = {std::max(1, failure.line - 1), failure.line};
    location.mended_line = judge::first_quoted(location.changed_lines.front());
    location.mended =
        judge::quoted_lines(content, location.changed_lines.front(), location.changed_lines.back());
  }

  void tell_mend(const Mend& mend, const Watched& watched, Failure& failure) const {
    const Remedy& remedy = remedy_for(mend, watched.trial.test);
    const toolchain::Spot& spot = *std::ranges::max_element(
        remedy.spots, {}, [&](const toolchain::Spot& one) { return bearing_on(failure, one); });
    std::vector<toolchain::Spot> others;
    for (const Remedy& one : mend.remedies) {
      for (const toolchain::Spot& other : one.spots) {
        if (other != spot && std::ranges::count(others, other) == 0) others.push_back(other);
      }
    }
    std::ranges::sort(others, {}, [](const toolchain::Spot& one) { return std::pair(one.file, one.line); });
    const std::string cause(syntax::name_of(remedy.cause));
    Clue clue{is_about_reading(remedy.cause) ? LineEvidence::read : LineEvidence::edit, spot};
    if (is_about_reading(remedy.cause)) {
      clue.account.push_back({"place.cause." + cause});
      if (const auto seen = misread_at(program_, watched, spot, remedy.cause)) clue.account.push_back(*seen);
    }
    const bool is_structural = remedy.cause == syntax::Cause::order || remedy.cause == syntax::Cause::missing;
    clue.account.push_back({mend.is_partial  ? "place.partial-edit"
                            : mend.size > 1  ? (others.empty() ? "place.edits-in-line" : "place.edits")
                            : is_structural  ? "place.edit-" + cause
                            : others.empty() ? "place.edit"
                                             : "place.like-edits",
                            {{"fresh", std::to_string(sieve_.fresh_count())}, {"places", listed(others)}}});
    if (!mend.rivals.empty()) clue.account.push_back({"place.rivals", {{"places", listed(mend.rivals)}}});
    adopt(failure, clue);
    others.insert(others.begin(), spot);
    for (const toolchain::Spot& one : others) {
      if (one.file == spot.file && !mend.is_partial) failure.location.edited_lines.push_back(one.line);
    }
    if (!mend.is_private) show_edits(mend, failure);
  }

  /// An edit that mends is the best evidence of the line. What the run shows is told beside it.
  void explain(const Fault& fault, const Mend* mend, Failure& failure) {
    const Watched watched = watch_.run({fault.trial.test}, true).front();
    const bool is_faithful = !sieve_.passes(watched.trial) || watched.trial.verdict == fault.trial.verdict;
    std::optional<Clue> loop = fault.trial.is_costly() ? stuck_loop(program_, watched) : std::nullopt;
    std::optional<Clue> clue;
    if (is_faithful && fault.trial.verdict != Verdict::wrong_format) {
      clue = cut_line(program_, watched);
      if (!clue) clue = failed_read(program_, watched, watched_);
      // The loop's account says that already.
      if (clue && loop && clue->account.front().key == "place.read-ended") clue.reset();
      if (!clue) clue = unset_variable(program_, watch_, watched);
    }
    if (is_faithful && !clue && !loop && mend == nullptr && watched.trial.finished() &&
        !program_.subject.exercise().calls)
      clue = wrong_print(program_, watched, examination_.cases);
    if (clue && mend != nullptr && is_about_reading(remedy_for(*mend, fault.trial.test).cause)) clue.reset();
    // One more read may make up for a read that failed, and is no account of that.
    if (clue && mend != nullptr && clue->evidence == LineEvidence::read &&
        remedy_for(*mend, fault.trial.test).cause == syntax::Cause::missing)
      mend = nullptr;
    const int unset_line = clue && clue->evidence == LineEvidence::unset ? clue->spot.line : -1;
    for (std::optional<Clue>* found : {&loop, &clue}) {
      if (!*found) continue;
      if (mend != nullptr) (*found)->spot = {};
      adopt(failure, **found);
    }
    if (mend != nullptr) tell_mend(*mend, watched, failure);
    if (failure.line == unset_line) failure.location.evidence = LineEvidence::unset;
  }

  const Editable program_;
  const Examination& examination_;
  std::span<Failure> failures_;
  Watch watch_;
  Sieve sieve_;
  std::vector<Watched> watched_;
  std::optional<Mend> mend_;
};

}  // namespace

Telling locate_faults(const Editable& program, const Examination& examination, std::span<Failure> failures,
                      const Help& help) {
  const auto is_unfit = [](const Fault& fault) {
    const sandbox::Ending ending = fault.trial.run.ending;
    return fault.unsteady || ending == sandbox::Ending::idle || ending == sandbox::Ending::too_much_disk ||
           ending == sandbox::Ending::too_many_processes;
  };
  if (examination.faults.empty() || std::ranges::any_of(examination.faults, is_unfit)) return {};
  const auto locator = std::make_shared<Locator>(program, examination, failures);
  return locator->search(help) ? Telling([locator] { return locator->tell(); }) : Telling();
}

void locate_last_print(const Editable& program, const Examination& examination, Failure& advice) {
  std::vector<CasePtr> cases = unended_cases(examination);
  cases.resize(std::min(cases.size(), 4 * compared_cases));
  Watch watch(program);
  if (const auto clue = watch.works() ? unended_line(program, watch.run(cases, false)) : std::nullopt)
    adopt(advice, *clue);
}

}  // namespace gabarito::explain::line
