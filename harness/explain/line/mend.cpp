#include "harness/explain/line/mend.hpp"

#include <algorithm>
#include <utility>

#include "harness/explain/line/candidates.hpp"
#include "harness/explain/line/confirm.hpp"
#include "harness/process/parallel.hpp"

namespace gabarito::explain::line {
namespace {

using syntax::Tier;

constexpr int most_changes = 3;
/// How many repairs of one build may pass the sample and turn out to fail elsewhere.
constexpr int most_letdowns = 4;
constexpr std::size_t most_rivals = 2;
/// How many repairs of each kind are tried on one program.
constexpr std::size_t most_of_a_kind = 2000;
/// A program with more changes to try is a long one, whose builds and runs are slow. It gets half the
/// additions and declarations, and only a repair that mends a good part of the sample is followed up.
constexpr std::size_t changes_of_short_program = most_of_a_kind / 2;
constexpr double least_gain_in_long_program = 8;
/// Each of these costs a build.
constexpr std::size_t declarations_in_c = 8;
constexpr std::size_t declarations_in_cpp = 2;
/// A run under the sanitizers takes several times as long.
constexpr std::size_t sanitized_share = 4;
/// What a build costs of the sieve's budget, and each repair in it.
constexpr std::int64_t runs_for_build_in_c = 1000;
constexpr std::int64_t runs_for_build_in_cpp = 8000;
constexpr std::int64_t runs_for_woven_repair = 3;
/// A repair that does not mend all is followed up if it gains this much for each of its edits, in cases.
constexpr double least_gain = 1;
constexpr std::size_t most_followed = 2;

/// A program on its way to being mended.
struct Stage {
  const Editable& program;
  /// What has been done to it.
  Mend mend{};
  bool has_special_case = false;
};

/// A repair that mends some of what is wrong.
struct Headway {
  Repair repair;
  Finalist outcome;
};

bool share_a_line(const Repair& one, const Repair& other) {
  return std::ranges::any_of(one.edits, [&](const Edit& edit) {
    return std::ranges::any_of(other.edits, [&](const Edit& rival) {
      // A statement that is added could as well stand a little earlier or later.
      const bool is_same_addition = edit.cause == syntax::Cause::missing && rival.cause == edit.cause;
      return edit.file == rival.file && (is_same_addition || edit.line == rival.line ||
                                         edit.other_line == rival.line || edit.line == rival.other_line);
    });
  });
}

/// Another place mends it as well, or the edit is an unlikely slip. A right program may settle that.
bool is_doubtful(const Mend& mend) {
  return mend.remedies.size() == 1 && (!mend.rivals.empty() || mend.cost >= 2);
}

/// Where both name one line, the program's own edit is kept, since it can be shown.
bool is_better(const Mend& borrowed, const Mend& own) {
  const toolchain::Spot& spot = borrowed.remedies.back().spots.front();
  return std::ranges::count(own.remedies.back().spots, spot) == 0 &&
         (std::ranges::count(own.rivals, spot) > 0 || borrowed.cost <= own.cost);
}

class Search {
 public:
  Search(const Editable& program, Sieve& sieve, const std::vector<Fault>& faults,
         std::span<const Failure> failures, const Help& help)
      : original_(program),
        subject_(program.subject),
        sieve_(sieve),
        faults_(faults),
        failures_(failures),
        help_(help) {}

  std::optional<Mend> find(const std::vector<Watched>& watched) {
    std::vector<std::string> phrases = phrases_of(subject_.project().source_text());
    if (const Precedent* precedent = followed_ = help_.precedent) {
      std::optional<Mend> mend =
          precedent->repairs.empty() ? std::nullopt : run(watched, sieve_.needs_sanitizers());
      // The same code with the same wrong answers would only fail the same search.
      if ((mend && !mend->is_partial) || (!precedent->is_mended && precedent->phrases == phrases))
        return mend;
    }
    followed_ = nullptr;
    reading_.reset();
    std::optional<Mend> mend = run(watched, sieve_.needs_sanitizers());
    if (help_.record != nullptr)
      *help_.record = {std::move(phrases), mend ? mend->forms : std::set<std::string>(),
                       mend && mend->has_borrowed, mend && !mend->is_partial};
    return mend;
  }

 private:
  std::optional<Mend> run(const std::vector<Watched>& watched, bool sanitized) {
    sanitized_ = sanitized;
    std::optional<Mend> mend = search({original_}, watched);
    // What a memory error does changes with the build, but the sanitizers see it in any.
    if (std::exchange(is_elusive_, false) && !sanitized && subject_.program().has_sanitizers())
      return run(watched, true);
    return mend ? mend : reading_;
  }

  using Maker = std::function<std::unique_ptr<Variants>()>;

  bool is_c() const { return subject_.project().language.lexer == "c"; }

  std::vector<Repair> allowed(const Stage& stage, std::vector<Repair> repairs) const {
    std::erase_if(repairs, [&](const Repair& one) {
      return (one.is_special_case && stage.has_special_case) ||
             (followed_ != nullptr &&
              !followed_->repairs.contains(form_of(stage.program.parsed->project, one)));
    });
    return repairs;
  }

  /// One repair that mends all, or else one that mends some and then more of them.
  std::optional<Mend> search(const Stage& stage, const std::vector<Watched>& watched) {
    const Candidates candidates(stage.program, sieve_, watched, failures_);
    const CasePtr& lead = watched.front().trial.test;
    std::vector<Headway> headway;
    const auto woven = [&](const std::function<std::vector<Repair>()>& find) -> Maker {
      return [&, find] {
        std::vector<Repair> repairs = allowed(stage, find());
        repairs.resize(std::min(repairs.size(), most_of_a_kind /
                                                    (sanitized_ ? sanitized_share
                                                     : is_long_ ? 2
                                                                : 1) /
                                                    static_cast<std::size_t>(Sieve::runs_for(*lead))));
        return std::make_unique<Variants>(stage.program, std::move(repairs), sanitized_);
      };
    };
    std::vector<Repair> changes = candidates.of_tier(Tier::change);
    is_long_ = changes.size() > changes_of_short_program;
    changes = allowed(stage, std::move(changes));
    std::vector<Maker> halves{woven([&] { return changes; })};
    if (changes.size() > changes_of_short_program && !sanitized_)
      halves.push_back(
          woven([&] { return std::vector(changes.begin() + most_of_a_kind / 2, changes.end()); }));
    std::optional<Mend> mend = try_builds(stage, lead, halves, headway);
    if (!sanitized_ && !is_elusive_ && (!mend || is_doubtful(*mend))) {
      std::vector<Maker> makers{
          woven([&] { return borrow(candidates, mend ? 1 : most_changes - stage.mend.size); })};
      if (!mend) makers.push_back(woven([&] { return candidates.of_tier(Tier::addition); }));
      std::optional<Mend> other = try_builds(stage, lead, makers, headway);
      if (other && (!mend || is_better(*other, *mend))) mend = std::move(other);
    }
    if (!mend && !is_elusive_ && stage.program.is_woven() && stage.mend.size < most_changes - 1)
      mend = try_declarations(stage, lead, candidates, headway);
    return mend || is_elusive_ ? mend : follow_up(stage, std::move(headway));
  }

  std::vector<Repair> borrow(const Candidates& candidates, int changes_left) {
    if (followed_ != nullptr && !followed_->has_borrowed) return {};
    const std::vector<const Lender*> lenders = help_.lenders->nearest(subject_);
    if (lenders.empty()) return {};
    if (!values_) values_ = values_of(subject_, *original_.parsed);
    return candidates.borrowed(*values_, lenders, changes_left);
  }

  std::optional<Mend> try_declarations(const Stage& stage, const CasePtr& lead, const Candidates& candidates,
                                       std::vector<Headway>& headway) {
    std::vector<Repair> repairs = allowed(stage, candidates.of_tier(Tier::declaration));
    repairs.resize(std::min(repairs.size(), (is_c() ? declarations_in_c : declarations_in_cpp) /
                                                (sanitized_ || is_long_ ? 2 : 1)));
    std::vector<Maker> makers;
    makers.reserve(repairs.size());
    for (const Repair& repair : repairs)
      makers.emplace_back([&] { return std::make_unique<Variants>(stage.program, repair, sanitized_); });
    return try_builds(stage, lead, makers, headway, false);
  }

  /// The next build is made on a core that would be idle. Unless they are `woven`, the builds cannot run the
  /// program as it is.
  std::optional<Mend> try_builds(const Stage& stage, const CasePtr& lead, const std::vector<Maker>& makers,
                                 std::vector<Headway>& headway, bool woven = true) {
    std::vector<std::unique_ptr<Variants>> built(makers.size());
    const std::size_t jobs = subject_.context().jobs;
    const bool is_alone = woven && makers.size() == 1 && !is_long_;
    for (std::size_t index = 0; index < makers.size() && !sieve_.is_spent(); ++index) {
      process::for_each_index(built[index] ? 0 : std::min(jobs, makers.size() - index), jobs,
                              [&](std::size_t ahead, std::size_t) {
                                built[index + ahead] = makers[index + ahead]();
                                return true;
                              });
      Variants& variants = *built[index];
      if (variants.runnable().empty()) continue;
      if (stage.program.is_woven())
        sieve_.spend((is_c() ? runs_for_build_in_c : runs_for_build_in_cpp) +
                     runs_for_woven_repair * std::ssize(variants.repairs()));
      if (woven) before_ = sieve_.measure(variants);
      if (before_[lead] == 1) {
        is_elusive_ = stage.mend.size == 0 && index == 0 && headway.empty();
        return std::nullopt;
      }
      std::vector<Finalist> finalists = sieve_.race(variants, lead, before_);
      if (is_alone) race_on_other_leads(variants, lead, finalists);
      if (std::optional<Mend> mend = choose(stage, variants, finalists, headway)) return mend;
      if (stage.mend.size == 0 && !reading_) reading_ = mend_reading(variants, finalists, lead);
    }
    return std::nullopt;
  }

  /// The smallest failing case may have two faults, so that no one change helps it.
  void race_on_other_leads(Variants& variants, const CasePtr& lead, std::vector<Finalist>& finalists) {
    constexpr int most_other_leads = 3;
    const auto is_worth_following = [](const Finalist& one) {
      return one.passes_all || one.gain >= 2 * least_gain;
    };
    int tried = 0;
    for (const CasePtr& other : sieve_.sample()) {
      if (tried == most_other_leads || std::ranges::any_of(finalists, is_worth_following)) return;
      if (other == lead || before_[other] == 1) continue;
      ++tried;
      std::ranges::move(sieve_.race(variants, other, before_), std::back_inserter(finalists));
    }
  }

  std::optional<Mend> choose(const Stage& stage, Variants& variants, std::vector<Finalist> finalists,
                             std::vector<Headway>& headway) {
    std::optional<Mend> mend;
    std::vector<const Repair*> known;
    int letdowns = 0;
    for (Finalist& finalist : finalists) {
      const Repair& repair = variants.repairs()[finalist.repair];
      if (mend) {
        const auto is_near = [&](const Repair* other) { return share_a_line(repair, *other); };
        const bool is_no_larger =
            repair.cost <= known[0]->cost && repair.edits.size() <= known[0]->edits.size();
        if (!is_no_larger || !finalist.passes_all || stage.mend.size > 0 ||
            mend->rivals.size() == most_rivals || std::ranges::any_of(known, is_near) ||
            !sieve_.holds(variants, finalist, true))
          continue;
        known.push_back(&repair);
        mend->forms.insert(form_of(stage.program.parsed->project, repair));
        mend->rivals.push_back({repair.edits[0].file, repair.edits[0].line});
        continue;
      }
      if (finalist.passes_all && letdowns == most_letdowns) continue;
      if (!finalist.passes_all || !sieve_.holds(variants, finalist, false)) {
        letdowns += finalist.standing.size() > before_.size() ? 1 : 0;
        headway.push_back({repair, finalist});
        continue;
      }
      Mend found = with(stage, repair, finalist);
      found.mended = confirm(original_, found.files, sieve_, faults_);
      letdowns += found.mended.empty() ? 1 : 0;
      if (found.mended.empty()) continue;
      mend = std::move(found);
      known.push_back(&repair);
    }
    return mend;
  }

  Mend with(const Stage& stage, const Repair& repair, const Finalist& outcome) const {
    Mend mend = stage.mend;
    Remedy& remedy = mend.remedies.emplace_back(Remedy{{}, repair.edits.front().cause, outcome.helped});
    for (const Edit& edit : repair.edits) {
      if (edit.kind != Edit::Kind::variable) remedy.spots.push_back(stage.program.origin_of(edit));
    }
    const process::File file = stage.program.edited(repair);
    std::erase_if(mend.files, [&](const process::File& earlier) { return earlier.path == file.path; });
    mend.files.push_back(file);
    mend.size += repair.size;
    mend.cost += repair.cost;
    mend.forms.insert(form_of(stage.program.parsed->project, repair));
    mend.has_borrowed = mend.has_borrowed || repair.is_borrowed;
    mend.is_private = mend.is_private || repair.is_private;
    return mend;
  }

  std::optional<Mend> follow_up(const Stage& stage, std::vector<Headway> headway) {
    std::erase_if(headway, [&](const Headway& one) {
      return (is_long_ && one.outcome.gain < least_gain_in_long_program) ||
             one.outcome.gain < least_gain * static_cast<double>(one.repair.edits.size()) ||
             stage.mend.size + one.repair.size >= most_changes;
    });
    // A larger repair must gain more, since it has more ways to fit by chance.
    std::ranges::stable_sort(headway, {}, [](const Headway& one) {
      return -one.outcome.gain / static_cast<double>(10 + one.repair.cost + std::ssize(one.repair.edits));
    });
    std::vector<const Repair*> followed;
    for (const auto& [repair, outcome] : headway) {
      const auto is_near = [&one = repair](const Repair* other) { return share_a_line(one, *other); };
      if (sieve_.is_spent() || followed.size() == most_followed) break;
      if (std::ranges::any_of(followed, is_near)) continue;
      followed.push_back(&repair);
      const Editable program(stage.program, repair);
      Watch watch(program);
      if (!watch.works()) continue;
      const Stage next{program, with(stage, repair, outcome),
                       stage.has_special_case || repair.is_special_case};
      if (std::optional<Mend> mend = search(next, watch.run(cases_after(outcome.standing), false)))
        return mend;
    }
    return std::nullopt;
  }

  /// The smallest case that still fails, and some others.
  std::vector<CasePtr> cases_after(const Standing& standing) const {
    std::vector<CasePtr> cases = sieve_.sample();
    const auto lead = std::ranges::min_element(cases, {}, [&](const CasePtr& test) {
      return std::pair(!standing.contains(test) || standing.at(test) == 1, test->input->size());
    });
    std::rotate(cases.begin(), lead, lead + 1);
    cases.resize(std::min(cases.size(), compared_cases));
    return cases;
  }

  /// A program that misreads fails nearly everywhere, and so hides its other faults.
  std::optional<Mend> mend_reading(const Variants& variants, const std::vector<Finalist>& finalists,
                                   const CasePtr& lead) {
    constexpr std::size_t least_share = 5;
    if (sieve_.failing().size() * least_share < sieve_.passing().size()) return std::nullopt;
    const auto failed = static_cast<std::size_t>(
        std::ranges::count_if(before_, [](const auto& one) { return one.second < 1; }));
    std::optional<Mend> best;
    std::size_t most_gained = std::max(failed / least_share, least_share);
    for (const Finalist& finalist : finalists) {
      const Repair& repair = variants.repairs()[finalist.repair];
      if (!is_about_reading(repair.edits.front().cause)) continue;
      std::size_t gained = 0;
      std::size_t lost = 0;
      std::set<std::string> answers;
      for (const auto& [test, mark] : finalist.standing) {
        if ((mark == 1) == (before_[test] == 1)) continue;
        ++(mark == 1 ? gained : lost);
        if (mark == 1) answers.insert(test->expected.text);
      }
      // A program that misreads can pass a case by luck, and a read that is spoilt passes all with one
      // answer.
      if (lost * least_share > gained || gained <= most_gained || answers.size() < 2) continue;
      most_gained = gained;
      best = with({original_}, repair, finalist);
      best->mended = {lead};
      best->is_partial = true;
    }
    return best;
  }

  const Editable& original_;
  const Subject& subject_;
  Sieve& sieve_;
  const std::vector<Fault>& faults_;
  std::span<const Failure> failures_;
  const Help& help_;
  /// While it is set, only its repairs are tried.
  const Precedent* followed_ = nullptr;
  bool sanitized_ = false;
  bool is_long_ = false;
  /// The program does not fail here as it did in the check.
  bool is_elusive_ = false;
  /// Of the program that is being searched.
  Standing before_;
  std::optional<syntax::Values> values_;
  std::optional<Mend> reading_;
};

}  // namespace

std::optional<Mend> find_mend(const Editable& program, Sieve& sieve, const std::vector<Watched>& watched,
                              const std::vector<Fault>& faults, std::span<const Failure> failures,
                              const Help& help) {
  return Search(program, sieve, faults, failures, help).find(watched);
}

}  // namespace gabarito::explain::line
