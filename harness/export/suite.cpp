// A greedy set cover over generated cases. Each case that is chosen then shrinks for as long as it catches
// the wrong programs that no other does.
#include "harness/export/suite.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "harness/export/candidate.hpp"
#include "harness/judge/run/shrink.hpp"
#include "harness/process/progress.hpp"

namespace gabarito::export_ {
namespace {

constexpr std::size_t wanted_cases = 20;
/// Candidates for each rule, and how many more are tried for a wrong program that all of those miss.
constexpr std::size_t first_candidates = 24;
constexpr std::size_t most_candidates = 120;
constexpr std::size_t most_sequences = 1000;
/// The longest case that is added without being shrunk.
constexpr std::size_t filler_lines = 60;
constexpr std::size_t filler_bytes = 20'000;
/// The work of shrinking one case, as the sum of the sizes of the cases that are tried.
constexpr std::size_t shrink_budget = 1'500'000;

class Selection {
 public:
  Selection(const Exercise& exercise, const Settings& settings, Fits fits)
      : exercise_(exercise),
        settings_(settings),
        fits_(std::move(fits)),
        wrong_programs_(wrong_programs_of(exercise.catalogue, settings)),
        uncaught_(everyone()) {
    for (const RuleInfo& rule : exercise.catalogue.rules) {
      // The check's own cases catch more than the plain ones of a derived rule do.
      if (rule.is_derived && rule.id != exercise.catalogue.every_case_rule) continue;
      if (exercise.aim && is_judged(rule, exercise.catalogue, settings)) rules_.push_back(rule.id);
    }
    if (rules_.empty()) rules_.emplace_back();
    generate(rules_, 0, rules_.size() == 1 ? most_candidates : first_candidates);
  }

  /// A case for each rule, then whichever catch the most of the rest.
  void cover() {
    for (const std::string& rule : rules_) choose_leader(rule);
    std::vector<std::string> open_rules = rules_;
    std::erase_if(open_rules, [&](const std::string& rule) { return of_rule(uncaught_, rule).empty(); });
    generate(open_rules, first_candidates, most_candidates);
    cover_with([](const Candidate& one) { return !one.is_long(); });
    // A fault in what calls leave behind needs a longer sequence than the first cases are.
    if (exercise_.calls && !uncaught_.empty()) {
      generate(rules_, most_candidates, most_sequences);
      cover_with([](const Candidate& one) { return !one.is_long(); });
    }
    const Indices need_length = uncaught_;
    cover_with([](const Candidate& one) { return one.is_long(); });
    for (const std::size_t program : need_length) {
      if (std::ranges::find(uncaught_, program) == uncaught_.end())
        long_ids_.insert(wrong_programs_[program].id);
    }
  }

  /// The smallest go first, so that they become very plain and the load stays on a few.
  void simplify() {
    std::ranges::stable_sort(chosen_, {}, &Candidate::lines);
    for (auto one = chosen_.begin(); one != chosen_.end();) {
      Indices duties = duties_of(*one);
      if (duties.empty() && !one->leads_its_rule) {
        one = chosen_.erase(one);
        continue;
      }
      add_own_rule(*one, duties);
      if (!duties.empty()) *one = shrunk(*one, std::move(duties));
      ++one;
    }
  }

  /// A skill that no case needs may hide a fault that has no model.
  void add_missing_skills() {
    if (!exercise_.proofs) return;
    std::set<Skill> shown;
    const auto adds_skill = [&](const Candidate& one) {
      const std::size_t before = shown.size();
      for (const Skill& skill : exercise_.proofs->skills(*one.test->input)) shown.insert(skill);
      return shown.size() > before;
    };
    std::ranges::for_each(chosen_, adds_skill);
    for (const Candidate& one : pool_) {
      if (is_filler(one) && adds_skill(one)) chosen_.push_back(one);
    }
  }

  /// A real program is a little unlike its model, and a shrunk case leaves no margin for that. So a program
  /// that only one case catches gets a second case, which is not shrunk.
  void add_second_catchers() {
    Indices thin = everyone();
    std::erase_if(thin, [&](std::size_t program) {
      return std::ranges::count_if(chosen_, [&](const Candidate& one) { return one.catches(program); }) != 1;
    });
    while (chosen_.size() < wanted_cases) {
      const Candidate* best = best_for(thin, [&](const Candidate& one) { return is_filler(one); });
      if (best == nullptr ||
          std::erase_if(thin, [&](std::size_t program) { return best->catches(program); }) == 0)
        return;
      chosen_.push_back(*best);
    }
  }

  /// Fills the suite, first from the families of which it has no case as it was made.
  void add_families() {
    for (const bool may_repeat : {false, true}) {
      for (const Candidate& one : pool_) {
        if (chosen_.size() >= wanted_cases) return;
        const auto is_kin = [&](const Candidate& other) {
          return other.test->input->family == one.test->input->family;
        };
        if (is_filler(one) && (may_repeat || std::ranges::none_of(chosen_, is_kin))) chosen_.push_back(one);
      }
    }
  }

  Suite finish() {
    std::ranges::stable_sort(chosen_, {}, [&](const Candidate& one) {
      return std::pair(std::ranges::find(rules_, one.rule), one.test->input->size());
    });
    Suite suite{wrong_programs_, {}, unfit_};
    for (const Candidate& one : chosen_) {
      Entry& entry = suite.entries.emplace_back(Entry{one.rule, one.test});
      for (std::size_t program = 0; program < wrong_programs_.size(); ++program)
        entry.catches.push_back(one.catches(program));
    }
    return suite;
  }

 private:
  using Filter = std::function<bool(const Candidate&)>;

  void generate(const std::vector<std::string>& rules, std::size_t begin, std::size_t end) {
    const std::size_t share = exercise_.affordable((end - begin) * rules.size());
    process::Stage stage("answers", share);
    for (std::size_t index = begin; (index - begin) * rules.size() < share; ++index) {
      for (const std::string& rule : rules) {
        stage.advance();
        CasePtr made = exercise_.generate(settings_.seed, index, settings_.readings, rule);
        if (!made || exercise_.oracle->is_disputed(*made)) continue;
        if (fits_(*made)) {
          pool_.emplace_back(exercise_, rule, std::move(made), wrong_programs_);
        } else {
          ++unfit_;
        }
      }
    }
  }

  bool is_telling(const Case& test) const { return exercise_.checker->is_telling(test.expected.answer); }

  Indices everyone() const {
    Indices all(wrong_programs_.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
  }

  Indices of_rule(Indices wanted, const std::string& rule) const {
    std::erase_if(wanted, [&](std::size_t program) { return wrong_programs_[program].rule != rule; });
    return wanted;
  }

  /// The candidate that catches the most of those wanted, and the shortest of those.
  const Candidate* best_for(const Indices& wanted, const Filter& is_allowed) const {
    const Candidate* best = nullptr;
    std::size_t most = 0;
    for (const Candidate& one : pool_) {
      if (!is_allowed(one)) continue;
      const std::size_t caught = one.count_caught(wanted);
      if (best != nullptr && (caught < most || (caught == most && one.lines >= best->lines))) continue;
      best = &one;
      most = caught;
    }
    return best;
  }

  void choose(const Candidate& one) {
    chosen_.push_back(one);
    std::erase_if(uncaught_, [&](std::size_t program) { return one.catches(program); });
  }

  void choose_leader(const std::string& rule) {
    // Those who are not caught yet count twice.
    Indices wanted = everyone();
    wanted.insert(wanted.end(), uncaught_.begin(), uncaught_.end());
    wanted = of_rule(wanted, rule);
    const auto is_aimed = [&](const Candidate& one) { return one.rule == rule && !one.is_long(); };
    const Candidate* best = best_for(wanted, is_aimed);
    if (best == nullptr) return;
    // A rule about what every case has, such as the input, may show better on another rule's case.
    if (2 * best->count_caught(wanted) < wanted.size())
      best = best_for(wanted, [&](const Candidate& one) { return is_aimed(one) || is_filler(one); });
    choose(*best);
    chosen_.back().rule = rule;
    chosen_.back().leads_its_rule = true;
  }

  void cover_with(const Filter& is_allowed) {
    while (const Candidate* best = best_for(uncaught_, is_allowed)) {
      if (best->count_caught(uncaught_) == 0) return;
      choose(*best);
    }
  }

  /// Whether a case is new to the suite, and fit to join it unshrunk.
  bool is_filler(const Candidate& one) const {
    return one.lines <= filler_lines && one.text.size() <= filler_bytes && is_telling(*one.test) &&
           std::ranges::find(chosen_, one.text, &Candidate::text) == chosen_.end();
  }

  /// A long case answers only for the mistakes that it was chosen for, so that the rest show on short ones.
  bool answers_for(const Candidate& one, std::size_t program) const {
    return (!one.is_long() || long_ids_.contains(wrong_programs_[program].id)) && one.catches(program);
  }

  /// The wrong programs for which no other case answers.
  Indices duties_of(const Candidate& one) const {
    Indices duties;
    for (std::size_t program = 0; program < wrong_programs_.size(); ++program) {
      const auto relieves = [&](const Candidate& other) {
        return &other != &one && answers_for(other, program);
      };
      if (std::ranges::none_of(chosen_, relieves) && one.catches(program)) duties.push_back(program);
    }
    return duties;
  }

  /// A case must stay true to its title: it keeps the broadest variation of each mistake against its rule.
  void add_own_rule(const Candidate& one, Indices& duties) const {
    std::set<std::string> kept;
    for (std::size_t program = 0; program < wrong_programs_.size(); ++program) {
      const WrongProgram& named = wrong_programs_[program];
      if (named.rule != one.rule || kept.contains(named.id) || !answers_for(one, program)) continue;
      kept.insert(named.id);
      duties.push_back(program);
    }
  }

  Candidate shrunk(const Candidate& one, Indices duties) const {
    const bool was_telling = is_telling(*one.test);
    std::size_t spent = 0;
    const auto attempt = [&](const CasePtr& simpler) {
      spent += simpler->input->size();
      if (spent > shrink_budget) return judge::Try::give_up;
      if ((was_telling && !is_telling(*simpler)) || !fits_(*simpler)) return judge::Try::passes;
      const auto escaped = std::ranges::find_if_not(duties, [&](std::size_t program) {
        return is_caught(exercise_, wrong_programs_[program], *simpler);
      });
      if (escaped == duties.end()) return judge::Try::still_fails;
      // Who escaped once is the likeliest to escape again.
      std::rotate(duties.begin(), escaped, escaped + 1);
      return judge::Try::passes;
    };
    const Candidate smallest(exercise_, one.rule, judge::shrink(exercise_, one.test, attempt),
                             wrong_programs_);
    // Shrinking gives up what would catch programs unlike the models. Only a shorter text is worth that.
    return smallest.text.size() < one.text.size() ? smallest : one;
  }

  const Exercise& exercise_;
  const Settings& settings_;
  Fits fits_;
  std::size_t unfit_ = 0;
  std::vector<WrongProgram> wrong_programs_;
  /// One empty id, for an exercise that aims its cases at no rule.
  std::vector<std::string> rules_;
  /// The rules take turns in it.
  std::vector<Candidate> pool_;
  std::vector<Candidate> chosen_;
  /// The wrong programs that no chosen case catches.
  Indices uncaught_;
  /// The mistakes of which some variation shows only on a long case.
  std::set<std::string> long_ids_;
};

}  // namespace

std::size_t count_lines(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count(text, '\n')) +
         (text.empty() || text.ends_with('\n') ? 0 : 1);
}

Suite make_suite(const Exercise& exercise, const Settings& settings, const Fits& fits) {
  const process::Stage stage("choosing");
  Selection selection(exercise, settings, fits);
  selection.cover();
  selection.simplify();
  selection.add_missing_skills();
  selection.add_second_catchers();
  selection.add_families();
  return selection.finish();
}

}  // namespace gabarito::export_
