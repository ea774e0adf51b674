#include "harness/pipeline/weigh.hpp"

#include <algorithm>

#include "harness/pipeline/holding.hpp"

namespace gabarito::pipeline {
namespace {

/// Fewer failures than this have a skill in common by chance.
constexpr std::size_t least_shared_failures = 3;
constexpr int most_shared_causes = 4;
/// A proof may pass by luck without a skill that it needs, but no more often than once for so many failures.
constexpr std::size_t failures_a_lucky_pass = 12;
/// So many claims that fail in one place and pass in another mean a fault that depends on the place.
constexpr std::size_t least_scattered_claims = 4;

class Scales {
 public:
  explicit Scales(std::vector<ProofOutcome> outcomes) : outcomes_(std::move(outcomes)) {
    for (const ProofOutcome& outcome : outcomes_) {
      if (outcome.claim->demand == Demand::presence && sign_of(outcome) == ProofSign::fails)
        absent_.merge(outcome.left_out());
      if (std::ranges::find(rules_, outcome.claim->rule) == rules_.end())
        rules_.push_back(outcome.claim->rule);
    }
    for (const ProofOutcome& outcome : outcomes_) signs_.push_back(sign_of(outcome, absent_));
  }

  Weighing conclude() {
    charge_claims([](const Claim& one) { return one.demand == Demand::printing; });
    set_misprints_aside();
    for (const ProofOutcome& outcome : outcomes_) result_.signs.push_back(sign_of(outcome, absent_));
    charge_broken_invariants();
    for (int causes = 0; causes < most_shared_causes && charge_shared_cause();) ++causes;
    charge_claims([](const Claim& one) { return one.demand != Demand::printing; });
    charge_stray_failures();
    result_.absent = absent_;
    result_.outcomes = std::move(outcomes_);
    for (const std::string& rule : rules_) {
      if (result_.find(rule) == nullptr && holds(result_, rule)) result_.holding.insert(rule);
    }
    return std::move(result_);
  }

 private:
  const Claim& claim(std::size_t index) const { return *outcomes_[index].claim; }

  template <class Wanted>
  Indices those(Wanted is_wanted) const {
    Indices found;
    for (std::size_t index = 0; index < outcomes_.size(); ++index) {
      if (is_wanted(index)) found.push_back(index);
    }
    return found;
  }

  Indices of_rule(const std::string& rule, ProofSign sign) const {
    return those([&](std::size_t index) { return claim(index).rule == rule && signs_[index] == sign; });
  }

  /// Takes the failures out of play, so that nothing else is charged with them.
  void charge(const std::string& rule, const Indices& failed, bool is_shared = false) {
    if (result_.find(rule) == nullptr)
      result_.broken.push_back({rule, {}, of_rule(rule, ProofSign::passes).size(), is_shared});
    BrokenRule& broken = *std::ranges::find(result_.broken, rule, &BrokenRule::rule);
    broken.failed.insert(broken.failed.end(), failed.begin(), failed.end());
    broken.tried += failed.size();
    for (const std::size_t index : failed) signs_[index] = ProofSign::points_elsewhere;
  }

  /// A part that is printed wrongly tells the other proofs as little as one that is left out.
  void set_misprints_aside() {
    Parts misprinted;
    for (const BrokenRule& broken : result_.broken) {
      for (const std::size_t index : broken.failed) misprinted.merge(Parts(claim(index).shown_by));
    }
    absent_.insert(misprinted.begin(), misprinted.end());
    const auto blank = [&](Observation& seen) {
      for (const std::size_t part : misprinted) {
        if (part < seen.answer.size()) seen.answer[part].reset();
      }
    };
    for (std::size_t index = 0; index < outcomes_.size() && !misprinted.empty(); ++index) {
      if (claim(index).demand == Demand::printing || claim(index).demand == Demand::presence) continue;
      blank(outcomes_[index].test);
      std::ranges::for_each(outcomes_[index].controls, blank);
      signs_[index] = sign_of(outcomes_[index], absent_);
    }
  }

  /// Where even the plainest cases fail, no control can tell the rules apart, but an invariant may.
  void charge_broken_invariants() {
    const Indices plainest = those([&](std::size_t index) {
      const Claim& one = claim(index);
      return outcomes_[index].controls.empty() && one.demand == Demand::right_values && one.given.empty();
    });
    if (plainest.empty() || !result_.broken.empty()) return;
    for (const std::string& rule : outcomes_[plainest.front()].invariants.broken) {
      const auto shows = [&](std::size_t index) { return outcomes_[index].invariants.broken.contains(rule); };
      Indices failed = plainest;
      std::erase_if(failed, [&](std::size_t index) { return signs_[index] != ProofSign::fails; });
      if (failed.empty() || !std::ranges::all_of(plainest, shows)) continue;
      charge(rule, failed);
      result_.broken.back().breaks_invariant = true;
    }
  }

  Indices failing_with(const Skill& skill) const {
    return those([&](std::size_t index) {
      const std::vector<Skill>& skills = outcomes_[index].needs->skills;
      return signs_[index] == ProofSign::fails && !outcomes_[index].controls.empty() &&
             std::ranges::find(skills, skill) != skills.end();
    });
  }

  bool has_other_than(const Indices& proofs, const std::string& rule) const {
    return std::ranges::any_of(proofs, [&](std::size_t index) { return claim(index).rule != rule; });
  }

  /// The skills that several failing proofs need, and next to no passing one. Those proofs are of the skill's
  /// own rule, or of more than one.
  std::vector<Skill> lacking_skills() const {
    std::map<Skill, Indices> needing;
    std::map<Skill, std::size_t> shown;
    for (std::size_t index = 0; index < outcomes_.size(); ++index) {
      // Only a plain pair is sure to need each of its skills, and nothing else.
      const bool is_plain = claim(index).demand == Demand::right_values && claim(index).leans_on.empty();
      if (!is_plain || outcomes_[index].controls.empty()) continue;
      for (const Skill& skill : outcomes_[index].needs->skills) {
        if (signs_[index] == ProofSign::fails) needing[skill].push_back(index);
        if (signs_[index] == ProofSign::passes && !outcomes_[index].is_vacuous &&
            outcomes_[index].is_played_right(absent_))
          ++shown[skill];
      }
    }
    std::vector<Skill> lacking;
    for (const auto& [skill, failed] : needing) {
      const std::string& rule = claim(failed.front()).rule;
      if (failed.size() >= std::max(least_shared_failures, shown[skill] * failures_a_lucky_pass) &&
          (rule == skill.rule || has_other_than(failed, rule))) {
        lacking.push_back(skill);
      }
    }
    return lacking;
  }

  /// One lacking skill explains every failure that needs it. They are charged to that skill's rule, or to a
  /// rule whose test is seen to be the wrong way round.
  bool charge_shared_cause() {
    const std::vector<Skill> lacking = lacking_skills();
    if (lacking.empty()) return false;
    const Skill& skill = *std::ranges::max_element(lacking, {}, [&](const Skill& one) {
      // Among equals, the shortest name is the broadest.
      return std::pair(failing_with(one).size(), -static_cast<int>(one.name.size()));
    });
    const Indices failed = failing_with(skill);
    const bool is_shared = has_other_than(failed, skill.rule);
    const Indices inverted = those([&](std::size_t index) { return outcomes_[index].is_inverted(); });
    charge(inverted.empty() || !is_shared ? skill.rule : claim(inverted.front()).rule, failed, is_shared);
    return true;
  }

  bool leans_on_broken_rule(std::size_t index) const {
    return std::ranges::any_of(claim(index).leans_on,
                               [&](const std::string& rule) { return result_.find(rule); });
  }

  /// How the takes of one claim came out.
  struct Tally {
    Indices failed{};
    std::size_t passed = 0;
    std::size_t elsewhere = 0;
  };

  Tally tally(const Indices& takes) const {
    Tally counted;
    for (const std::size_t index : takes) {
      if (signs_[index] == ProofSign::fails && !leans_on_broken_rule(index)) counted.failed.push_back(index);
      counted.passed += signs_[index] == ProofSign::passes ? 1U : 0U;
      counted.elsewhere += signs_[index] == ProofSign::points_elsewhere ? 1U : 0U;
    }
    return counted;
  }

  std::vector<Indices> takes_by_claim() const {
    std::vector<Indices> all;
    for (std::size_t index = 0; index < outcomes_.size(); ++index) {
      if (index == 0 || claim(index).name != claim(index - 1).name ||
          claim(index).rule != claim(index - 1).rule)
        all.emplace_back();
      all.back().push_back(index);
    }
    return all;
  }

  /// A fault that depends on the place fails all takes of some claims by chance. Where there is one, these
  /// rules have too few such claims, beside those that pass elsewhere, to be told from that.
  std::set<std::string> scattered_rules(const std::vector<Indices>& claims) const {
    std::map<std::string, std::size_t> steady;
    std::map<std::string, std::size_t> mixed;
    std::size_t all_mixed = 0;
    for (const Indices& takes : claims) {
      const Tally counted = tally(takes);
      if (counted.failed.empty() || outcomes_[takes.front()].controls.empty()) continue;
      const bool is_plain = claim(takes.front()).leans_on.empty();
      ++(counted.passed == 0 ? steady : mixed)[claim(takes.front()).rule];
      all_mixed += counted.passed > 0 && is_plain ? 1U : 0U;
    }
    std::set<std::string> scattered;
    for (const std::string& rule : rules_) {
      if (all_mixed >= least_scattered_claims && steady[rule] < 2 * mixed[rule] + 2) scattered.insert(rule);
    }
    return scattered;
  }

  /// A claim that fails wherever it is staged, or in most places, breaks its rule.
  void charge_claims(bool (*is_due)(const Claim&)) {
    const std::vector<Indices> claims = takes_by_claim();
    const std::set<std::string> scattered = scattered_rules(claims);
    for (const Indices& takes : claims) {
      const Claim& first = claim(takes.front());
      const Tally counted = tally(takes);
      const std::size_t against = counted.passed + counted.elsewhere;
      const bool has_controls = !outcomes_[takes.front()].controls.empty();
      if (counted.failed.empty() || !is_due(first) || (has_controls && scattered.contains(first.rule)))
        continue;
      // Where a fault spoils most controls, one may pass by luck.
      const bool is_lone = takes.size() > 1 && of_rule(first.rule, ProofSign::fails).size() == 1;
      if (is_lone && !result_.broken.empty() && result_.find(first.rule) == nullptr) continue;
      // Without a control, only the pattern of right and wrong parts points at the rule, and that can be
      // chance.
      if (has_controls || first.given.empty() ? counted.failed.size() > against : against == 0)
        charge(first.rule, counted.failed);
    }
  }

  /// A claim that fails in one place and passes in others depends on something that it does not test. Beside
  /// a broken rule that is taken for that rule's doing, unless it is common. Otherwise the rule with most has
  /// it.
  void charge_stray_failures() {
    std::string likeliest;
    std::size_t most = 0;
    const bool is_explained = !result_.broken.empty();
    for (const std::string& rule : rules_) {
      Indices failed = of_rule(rule, ProofSign::fails);
      std::erase_if(failed, [&](std::size_t index) { return leans_on_broken_rule(index); });
      if (failed.empty()) continue;
      if (result_.find(rule) != nullptr ||
          (is_explained && failed.size() > 2 * of_rule(rule, ProofSign::passes).size()))
        charge(rule, failed);
      // In thousandths of the proofs that could show it, since some rules have many more than others.
      const std::size_t share =
          1000 * failed.size() / (failed.size() + of_rule(rule, ProofSign::passes).size() + 4);
      if (share > most) std::tie(likeliest, most) = std::pair(rule, share);
    }
    if (!is_explained && most > 0) charge(likeliest, of_rule(likeliest, ProofSign::fails));
  }

  std::vector<ProofOutcome> outcomes_;
  std::vector<std::string> rules_;
  Parts absent_;
  /// A failure that has been charged points elsewhere.
  std::vector<ProofSign> signs_;
  Weighing result_;
};

}  // namespace

const BrokenRule* Weighing::find(const std::string& rule) const {
  const auto found = std::ranges::find(broken, rule, &BrokenRule::rule);
  return found == broken.end() ? nullptr : &*found;
}

Weighing weigh_proofs(std::vector<ProofOutcome> outcomes) { return Scales(std::move(outcomes)).conclude(); }

}  // namespace gabarito::pipeline
