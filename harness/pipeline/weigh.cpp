#include "harness/pipeline/weigh.hpp"

#include <algorithm>

namespace gabarito::pipeline {
namespace {

using Indices = std::vector<std::size_t>;

/// Fewer failures than this have a skill in common by chance.
constexpr std::size_t least_shared_failures = 3;
constexpr int most_shared_causes = 4;
/// With more rules broken, any failure could be put down to one of them, so none is.
constexpr std::size_t most_excusing_rules = 4;
/// A proof may pass by luck without a skill that it needs, but no more often than once for so many failures.
constexpr std::size_t failures_a_lucky_pass = 12;
/// So many claims that fail in one place and pass in another mean a fault that depends on the place.
constexpr std::size_t least_scattered_claims = 4;
/// Fewer passes than one in so many proofs come by chance.
constexpr std::size_t most_proofs_a_pass = 20;

bool is_missing(const Observation& seen, std::size_t part) {
  return part >= seen.answer.size() || !seen.answer[part];
}

bool is_sound(const Observation& seen) { return seen.wrong.empty(); }

bool any_wrong(const Observation& seen, const Parts& parts, const Parts& absent = {}) {
  return std::ranges::any_of(parts, [&](std::size_t part) {
    return seen.wrong.contains(part) && !(absent.contains(part) && is_missing(seen, part));
  });
}

/// Those of `parts` that the controls have right, and that the program prints.
Parts usable(const ProofOutcome& outcome, Parts parts, const Parts& absent) {
  std::erase_if(parts, [&](std::size_t part) {
    return (absent.contains(part) && is_missing(outcome.test, part)) ||
           std::ranges::any_of(outcome.controls,
                               [&](const Observation& c) { return c.wrong.contains(part); });
  });
  return parts;
}

Parts left_out(const ProofOutcome& outcome) {
  Parts parts = outcome.claim->shown_by;
  std::erase_if(parts, [&](std::size_t part) {
    return !outcome.test.wrong.contains(part) || !is_missing(outcome.test, part);
  });
  return parts;
}

ProofSign sign_of_presence(const ProofOutcome& outcome) {
  const auto says_something = [](const Observation& seen) {
    return std::ranges::any_of(seen.answer, [](const auto& part) { return part.has_value(); });
  };
  const Observation& witness = outcome.controls.empty() ? outcome.test : outcome.controls.front();
  if (outcome.test.answer.empty() || !says_something(witness)) return ProofSign::spoiled;
  if (left_out(outcome).empty()) return ProofSign::passes;
  const auto is_misstated = [&](std::size_t part) {
    return outcome.test.wrong.contains(part) && !is_missing(outcome.test, part);
  };
  return std::ranges::any_of(outcome.claim->given, is_misstated) ? ProofSign::points_elsewhere
                                                                 : ProofSign::fails;
}

ProofSign sign_of_steadiness(const ProofOutcome& outcome, const Parts& absent) {
  const Claim& claim = *outcome.claim;
  const auto is_unfit = [&](const Observation& seen) {
    if (!seen.was_run) return false;
    return std::ranges::any_of(claim.shown_by, [&](std::size_t part) { return is_missing(seen, part); }) ||
           (any_wrong(seen, claim.shown_by) && any_wrong(seen, claim.given, absent));
  };
  if (is_unfit(outcome.test) || std::ranges::any_of(outcome.controls, is_unfit)) return ProofSign::spoiled;
  const auto differs = [&](const Observation& control) {
    return control.was_run && std::ranges::any_of(claim.shown_by, [&](std::size_t part) {
             return control.answer[part] != outcome.test.answer[part] &&
                    (control.wrong.contains(part) || outcome.test.wrong.contains(part));
           });
  };
  if (std::ranges::any_of(outcome.controls, differs)) return ProofSign::fails;
  // To be steadily wrong is no proof of anything.
  return any_wrong(outcome.test, claim.shown_by) ? ProofSign::spoiled : ProofSign::passes;
}

ProofSign sign_of_values(const ProofOutcome& outcome, const Parts& absent) {
  const Claim& claim = *outcome.claim;
  Parts parts = usable(outcome, claim.shown_by, absent);
  const auto is_misplayed = [&](const Observation& control) {
    return any_wrong(control, claim.shown_by, absent);
  };
  if (claim.demand != Demand::support && std::ranges::any_of(outcome.controls, is_misplayed))
    return ProofSign::spoiled;
  // A lesser part can be right by chance, so it decides only where the main ones are not printed at all.
  if (parts.empty() && std::ranges::includes(absent, claim.shown_by))
    parts = usable(outcome, claim.else_by, absent);
  if (parts.empty()) return ProofSign::spoiled;
  if (!any_wrong(outcome.test, parts)) return ProofSign::passes;
  const bool broke_down_alone = outcome.test.answer.empty() && !outcome.controls.empty();
  if (claim.demand == Demand::support || (!broke_down_alone && any_wrong(outcome.test, claim.given, absent)))
    return ProofSign::points_elsewhere;
  return ProofSign::fails;
}

/// The program gives each half of the pair the other's answer: its test is the wrong way round.
bool is_inverted(const ProofOutcome& outcome) {
  if (outcome.claim->demand != Demand::right_values || outcome.controls.empty()) return false;
  const Observation& twin = outcome.controls.front();
  return twin.due != outcome.test.due && twin.answer == outcome.test.due && outcome.test.answer == twin.due;
}

/// Whether a pair that is wrong for another reason still differs in just the parts in which it should. For
/// support, as many parts or fewer will do.
bool keeps_contrast(const ProofOutcome& outcome) {
  const Observation& twin = outcome.controls.front();
  const Observation& test = outcome.test;
  if (twin.answer.empty() || test.answer.empty() || twin.due.empty() || test.due.empty()) return false;
  Parts due;
  Parts changed;
  for (const std::size_t part : outcome.claim->shown_by) {
    if (is_missing(twin, part) != is_missing(test, part)) return false;
    if (is_missing(test, part)) continue;
    if (twin.due[part] != test.due[part]) due.insert(part);
    if (twin.answer[part] != test.answer[part]) changed.insert(part);
  }
  return outcome.claim->demand == Demand::support ? !changed.empty() && changed.size() <= due.size()
                                                  : changed == due;
}

/// The answer in the parts that show the proof.
Answer shown_answer(const ProofOutcome& outcome, const Parts& parts) {
  Answer shown;
  for (const std::size_t part : parts)
    shown.push_back(is_missing(outcome.test, part) ? std::nullopt : outcome.test.answer[part]);
  return shown;
}

class Scales {
 public:
  explicit Scales(std::vector<ProofOutcome> outcomes) : outcomes_(std::move(outcomes)) {
    for (const ProofOutcome& outcome : outcomes_) {
      if (outcome.claim->demand == Demand::presence && sign_of(outcome) == ProofSign::fails)
        absent_.merge(left_out(outcome));
      if (std::ranges::find(rules_, outcome.claim->rule) == rules_.end())
        rules_.push_back(outcome.claim->rule);
    }
    for (const ProofOutcome& outcome : outcomes_) signs_.push_back(sign_of(outcome, absent_));
  }

  Weighing conclude() {
    charge_claims([](const Claim& one) { return one.demand == Demand::printing; });
    set_misprints_aside();
    for (int causes = 0; causes < most_shared_causes && charge_shared_cause();) ++causes;
    charge_claims([](const Claim& one) { return one.demand != Demand::printing; });
    charge_stray_failures();
    for (const std::string& rule : rules_) {
      if (result_.find(rule) == nullptr && holds(rule)) result_.holding.insert(rule);
    }
    result_.absent = absent_;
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

  Indices failing_with(const Skill& skill) const {
    return those([&](std::size_t index) {
      const std::vector<Skill>& skills = *outcomes_[index].skills;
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
      for (const Skill& skill : *outcomes_[index].skills) {
        if (signs_[index] == ProofSign::fails) needing[skill].push_back(index);
        if (signs_[index] == ProofSign::passes && !outcomes_[index].is_vacuous && is_played_right(index))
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
    const Indices inverted = those([&](std::size_t index) { return is_inverted(outcomes_[index]); });
    charge(inverted.empty() || !is_shared ? skill.rule : claim(inverted.front()).rule, failed, is_shared);
    return true;
  }

  /// Right in all that it prints, but for a result that follows from the rest.
  bool is_played_right(std::size_t index) const {
    const Parts& wrong = outcomes_[index].test.wrong;
    return std::ranges::all_of(wrong, [&](std::size_t part) {
      return absent_.contains(part) || claim(index).else_by.contains(part);
    });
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

  bool holds(const std::string& rule) const {
    if (result_.broken.size() > most_excusing_rules && !of_rule(rule, ProofSign::fails).empty()) return false;
    const auto earns = [&](std::size_t index) {
      const Demand demand = claim(index).demand;
      return !outcomes_[index].is_vacuous && demand != Demand::presence && demand != Demand::any_answer;
    };
    const Indices passed = of_rule(rule, ProofSign::passes);
    const auto is_direct = [&](std::size_t index) {
      return earns(index) && claim(index).demand != Demand::support;
    };
    const Indices weak = those([&](std::size_t index) { return claim(index).rule == rule && earns(index); });
    const auto direct = static_cast<std::size_t>(std::ranges::count_if(passed, is_direct));
    if (direct > 0 && direct * most_proofs_a_pass >= weak.size()) return true;

    // Weaker evidence must agree: most of it passes, on cases that the program answers differently.
    std::set<Answer> answers;
    std::size_t agreeing = 0;
    std::size_t asked = 0;
    bool must_differ = false;
    bool differs = false;
    for (const std::size_t index : weak) {
      const ProofOutcome& outcome = outcomes_[index];
      const bool contrasts = claim(index).by_contrast && !outcome.controls.empty();
      const Parts lesser = usable(outcome, claim(index).else_by, absent_);
      const bool supports = claim(index).demand == Demand::support && signs_[index] == ProofSign::passes &&
                            is_played_right(index);
      const bool agrees = supports || (contrasts ? keeps_contrast(outcome)
                                                 : !lesser.empty() && !any_wrong(outcome.test, lesser));
      const bool has_other_answer = contrasts && claim(index).demand != Demand::steadiness &&
                                    outcome.controls.front().due != outcome.test.due;
      ++asked;
      must_differ = must_differ || has_other_answer;
      if (!agrees) continue;
      ++agreeing;
      differs = differs || has_other_answer;
      answers.insert(shown_answer(outcome, contrasts || lesser.empty() ? claim(index).shown_by : lesser));
    }
    return answers.size() >= 2 && 3 * agreeing >= 2 * asked && differs == must_differ;
  }

  std::vector<ProofOutcome> outcomes_;
  std::vector<std::string> rules_;
  Parts absent_;
  std::vector<ProofSign> signs_;
  Weighing result_;
};

}  // namespace

ProofSign sign_of(const ProofOutcome& outcome, const Parts& absent) {
  switch (outcome.claim->demand) {
    case Demand::presence:
      return sign_of_presence(outcome);
    case Demand::steadiness:
      return sign_of_steadiness(outcome, absent);
    case Demand::any_answer:
      return is_sound(outcome.test) || std::ranges::any_of(outcome.test.answer,
                                                           [](const auto& part) { return part.has_value(); })
                 ? ProofSign::passes
                 : ProofSign::fails;
    default:
      return sign_of_values(outcome, absent);
  }
}

const BrokenRule* Weighing::find(const std::string& rule) const {
  const auto found = std::ranges::find(broken, rule, &BrokenRule::rule);
  return found == broken.end() ? nullptr : &*found;
}

Weighing weigh_proofs(std::vector<ProofOutcome> outcomes) { return Scales(std::move(outcomes)).conclude(); }

}  // namespace gabarito::pipeline
