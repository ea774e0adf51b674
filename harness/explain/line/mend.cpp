#include "harness/explain/line/mend.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "harness/explain/line/candidates.hpp"
#include "harness/process/parallel.hpp"

namespace gabarito::explain::line {
namespace {

using syntax::Tier;

/// How many candidates may turn out to fail only there.
constexpr int most_letdowns = 4;
constexpr std::size_t most_rivals = 2;

/// How many repairs of a tier are tried: of the cheapest, and in all if those are fewer.
struct Allowance {
  Tier tier;
  std::size_t cheapest;
  std::size_t all;
};
constexpr std::array<Allowance, 4> allowances{{{Tier::token, 1500, 1500},
                                               {Tier::name, 1200, 1200},
                                               {Tier::condition, 2000, 700},
                                               {Tier::statement, 1800, 900}}};
/// Each of these costs a build.
constexpr std::size_t declarations_in_c = 8;
constexpr std::size_t declarations_in_cpp = 2;
/// A run under the sanitizers takes several times as long.
constexpr std::size_t sanitized_share = 4;

bool share_a_line(const Edit& one, const Edit& other) {
  const auto touches = [](const Edit& edit, int line) {
    return edit.line == line || edit.other_line == line;
  };
  return one.file == other.file && (touches(one, other.line) || touches(other, one.line));
}

/// Builds a row of variants as they are needed, with the next ones on the cores that would be idle meanwhile.
class Ahead {
 public:
  Ahead(std::size_t count, std::size_t jobs, std::function<std::unique_ptr<Variants>(std::size_t)> make)
      : made_(count), jobs_(jobs), make_(std::move(make)) {}

  Variants& at(std::size_t index) {
    if (made_[index]) return *made_[index];
    process::for_each_index(std::min(jobs_, made_.size() - index), jobs_,
                            [&](std::size_t offset, std::size_t) {
                              made_[index + offset] = make_(index + offset);
                              return true;
                            });
    return *made_[index];
  }

 private:
  std::vector<std::unique_ptr<Variants>> made_;
  std::size_t jobs_;
  std::function<std::unique_ptr<Variants>(std::size_t)> make_;
};

class Search {
 public:
  Search(const Editable& program, Sieve& sieve, const std::vector<Watched>& watched,
         const std::vector<Fault>& faults, const std::vector<toolchain::Spot>& errors)
      : program_(program), sieve_(sieve), watched_(watched), faults_(faults), errors_(errors) {
    while (examples_ < watched.size() &&
           std::ranges::any_of(
               faults, [&](const Fault& fault) { return fault.trial.test == watched[examples_].trial.test; }))
      ++examples_;
    examples_ = std::max<std::size_t>(examples_, 1);
  }

  std::optional<Mend> run(bool sanitized) {
    const bool is_form = faults_.front().trial.verdict == Verdict::wrong_format && faults_.size() == 1;
    const std::size_t tiers = sanitized ? 1 : is_form ? 2 : allowances.size();
    Ahead ahead(tiers, jobs(), [&](std::size_t index) {
      return std::make_unique<Variants>(program_, allowed(allowances[index], sanitized), sanitized);
    });
    bool has_built = false;
    for (std::size_t index = 0; index < tiers; ++index) {
      const Tier tier = allowances[index].tier;
      Variants& variants = ahead.at(index);
      if (variants.patches().empty()) continue;
      // A script is the same program in every tier.
      const bool is_new_build = !std::exchange(has_built, true) || program_.is_woven();
      // What a memory error does changes with the build, but the sanitizers see it in any.
      if (is_new_build && !sieve_.calibrate(variants))
        return !sanitized && program_.subject.program().has_sanitizers() ? run(true) : std::nullopt;
      std::optional<Mend> mend = choose(variants, variants.patches());
      if (!mend && tier == Tier::token) mend = mend_two(variants);
      if (!mend && tier == Tier::token) mend = mend_reading(variants);
      if (mend || sieve_.is_spent()) return mend;
    }
    return is_form || !program_.is_woven() ? std::nullopt : mend_declaration(sanitized);
  }

 private:
  std::size_t jobs() const { return program_.subject.context().jobs; }

  std::vector<Edit> allowed(const Allowance& allowance, bool sanitized) const {
    std::vector<Edit> repairs =
        candidates_for(program_, sieve_, watched_, examples_, allowance.tier, errors_);
    const auto cheapest = static_cast<std::size_t>(std::ranges::count(repairs, 0, &Edit::cost));
    const std::size_t most =
        std::clamp(cheapest, allowance.all, allowance.cheapest) / (sanitized ? sanitized_share : 1);
    repairs.resize(std::min(repairs.size(), most));
    return repairs;
  }

  static int cost_of(const Variants& variants, const Patch& patch) {
    int cost = 0;
    for (const std::size_t index : patch) cost += variants.repairs()[index].cost;
    return cost;
  }

  /// Empty unless the edited source passes the cases that were searched on.
  std::set<CasePtr> confirm(const std::vector<Edit>& repairs) const {
    Subject& subject = program_.subject;
    std::vector<const Edit*> all;
    all.reserve(repairs.size());
    for (const Edit& repair : repairs) all.push_back(&repair);
    const bool sanitized = std::ranges::any_of(faults_, &Fault::sanitized);
    toolchain::Project project = execute::with_sources(subject.project(), program_.edited(all));
    project.language.check.clear();
    toolchain::BuildOptions options = subject.program().build(sanitized).options();
    // So far it has run with the usual fill, which an edit could lean on as a very low number.
    if (program_.is_woven()) options.extra_flags.emplace_back("-ftrivial-auto-var-init=zero");
    const execute::Build build(subject.context().workspace, project, subject.program().tools(), options);
    if (!build.succeeded()) return {};
    build.redirect(subject.file_names().relative);
    const std::unique_ptr<execute::Runner> runner =
        execute::make_runner({subject.context().workspace, project, subject.program().tools(), build,
                              subject.settings().memory_mib});
    std::set<CasePtr> mended;
    for (const Fault& fault : faults_) {
      const CasePtr& test = fault.trial.test;
      const execute::Feed feed = subject.feed(test->input->spell(subject.way.spelling));
      const auto limits = subject.program().limits(
          feed.bytes, {.sanitized = sanitized, .yardstick = judge::yardstick_of(*test)});
      const Trial trial = trial_of(subject, test, runner->run(feed, limits), sanitized);
      if (sieve_.passes(trial) && trial.verdict != fault.trial.verdict) {
        mended.insert(test);
      } else if (!fault.is_latent && !sieve_.passes(fault.trial)) {
        return {};
      }
    }
    return mended;
  }

  std::optional<Mend> choose(Variants& variants, std::vector<Patch> patches) {
    patches = sieve_.keep(variants, std::move(patches), sieve_.mixture(screening_cases));
    if (!sieve_.traps().empty()) patches = sieve_.keep(variants, std::move(patches), sieve_.traps());
    std::ranges::stable_sort(patches, {}, [&](const Patch& patch) { return cost_of(variants, patch); });
    std::optional<Mend> mend;
    int least_cost = 0;
    while (!patches.empty() && letdowns_ < most_letdowns) {
      const Patch patch = patches.front();
      patches.erase(patches.begin());
      if (mend && (cost_of(variants, patch) > least_cost || mend->rivals.size() == most_rivals)) break;
      std::vector<Edit> repairs;
      for (const std::size_t index : patch) repairs.push_back(variants.repairs()[index]);
      const auto is_new = [&](const Edit& repair) {
        const auto is_near = [&](const Edit& known) { return share_a_line(repair, known); };
        return std::ranges::none_of(mend->repairs, is_near) && std::ranges::none_of(mend->rivals, is_near);
      };
      if (mend && std::ranges::none_of(repairs, is_new)) continue;
      if (!sieve_.holds(variants, patch, mend.has_value())) {
        ++letdowns_;
        patches = sieve_.keep(variants, std::move(patches), {sieve_.traps().back()});
      } else if (mend) {
        mend->rivals.push_back(*std::ranges::find_if(repairs, is_new));
      } else if (std::set<CasePtr> mended = confirm(repairs); !mended.empty()) {
        mend = {std::move(repairs), {}, std::move(mended)};
        least_cost = cost_of(variants, patch);
      } else {
        ++letdowns_;
      }
    }
    return mend;
  }

  /// Each of two faults has edits that mend its own case and spoil none that passed. Some pair may mend all.
  std::optional<Mend> mend_two(Variants& variants) {
    constexpr std::size_t most_each = 12;
    if (examples_ != 2 || sieve_.passing().empty()) return std::nullopt;
    std::array<std::vector<Patch>, 2> halves;
    for (std::size_t half = 0; half < 2; ++half) {
      std::vector<CasePtr> cases = sieve_.mixture(2 * screening_cases);
      std::erase_if(cases,
                    [&](const CasePtr& test) { return std::ranges::count(sieve_.passing(), test) == 0; });
      cases.insert(cases.begin(), watched_[half].trial.test);
      halves[half] = sieve_.keep(variants, variants.patches(), cases);
      if (halves[half].empty()) return std::nullopt;
      halves[half].resize(std::min(halves[half].size(), most_each));
    }
    std::vector<Patch> pairs;
    for (const Patch& one : halves[0]) {
      for (const Patch& other : halves[1]) {
        if (variants.can_join(one.front(), other.front())) pairs.push_back({one.front(), other.front()});
      }
    }
    return choose(variants, std::move(pairs));
  }

  /// A program that misreads fails nearly everywhere, and so hides its other faults.
  std::optional<Mend> mend_reading(Variants& variants) {
    constexpr std::size_t least_share = 5;
    if (sieve_.failing().size() * least_share < sieve_.passing().size()) return std::nullopt;
    std::vector<Patch> patches = variants.patches();
    std::erase_if(patches,
                  [&](const Patch& patch) { return !is_about_reading(variants.repairs()[patch.front()]); });
    const std::vector<CasePtr> cases = sieve_.mixture(screening_cases);
    patches.insert(patches.begin(), Patch());
    if (patches.size() == 1) return std::nullopt;
    const std::vector<std::vector<bool>> passed = sieve_.try_all(variants, patches, cases);
    const auto failed = static_cast<std::size_t>(std::ranges::count(passed.front(), false));
    std::optional<Mend> best;
    std::size_t most_gained = std::max(failed / least_share, least_share);
    for (std::size_t index = 1; index < patches.size(); ++index) {
      std::size_t gained = 0;
      std::size_t lost = 0;
      std::set<std::string> answers;
      for (std::size_t test = 0; test < cases.size(); ++test) {
        gained += passed[index][test] && !passed.front()[test] ? 1 : 0;
        if (passed[index][test] && !passed.front()[test]) answers.insert(cases[test]->expected.text);
        lost += !passed[index][test] && passed.front()[test] ? 1 : 0;
      }
      // A program that misreads can pass a case by luck, and a read that is spoilt passes all with one
      // answer.
      if (lost * least_share > gained || gained <= most_gained || answers.size() < 2) continue;
      most_gained = gained;
      best = {{variants.repairs()[patches[index].front()]}, {}, {watched_.front().trial.test}, true};
    }
    return best;
  }

  std::optional<Mend> mend_declaration(bool sanitized) {
    const std::size_t most =
        program_.subject.project().language.lexer == "c" ? declarations_in_c : declarations_in_cpp;
    std::vector<Edit> repairs =
        candidates_for(program_, sieve_, watched_, examples_, Tier::declaration, errors_);
    repairs.resize(std::min(repairs.size(), sanitized ? most / 2 : most));
    Ahead ahead(repairs.size(), jobs(), [&](std::size_t index) {
      return std::make_unique<Variants>(program_, repairs[index], sanitized);
    });
    for (std::size_t index = 0; index < repairs.size(); ++index) {
      if (std::optional<Mend> mend = choose(ahead.at(index), ahead.at(index).patches())) return mend;
    }
    return std::nullopt;
  }

  const Editable& program_;
  Sieve& sieve_;
  const std::vector<Watched>& watched_;
  const std::vector<Fault>& faults_;
  const std::vector<toolchain::Spot>& errors_;
  /// How many of the watched runs, from the first, are on the faults' own cases.
  std::size_t examples_ = 0;
  int letdowns_ = 0;
};

}  // namespace

std::optional<Mend> find_mend(const Editable& program, Sieve& sieve, const std::vector<Watched>& watched,
                              const std::vector<Fault>& faults, const std::vector<toolchain::Spot>& errors) {
  return Search(program, sieve, watched, faults, errors).run(sieve.needs_sanitizers());
}

}  // namespace gabarito::explain::line
