#include "harness/publish/findings.hpp"

#include <nlohmann/json.hpp>

#include "harness/publish/appeal.hpp"
#include "harness/publish/wording.hpp"

namespace gabarito::publish {
namespace {

/// For a result that was stored before there were marks.
View rule_table(const Result& result, const std::map<std::string, int>& points, const Phrasebook& say) {
  View list = View::array();
  for (const RuleResult& rule : result.rules) {
    int lost = 0;
    for (const Deduction& deduction : result.deductions)
      lost += deduction.rule == rule.id ? deduction.points : 0;
    list.push_back(status_view(rule.status, say));
    list.back().update({{"rule", rule.id},
                        {"title", say(result.exercise + ".title." + rule.id)},
                        {"worth", points.contains(rule.id) ? View(points.at(rule.id)) : View()},
                        {"lost", lost > 0 ? View(lost) : View()}});
  }
  return list;
}

}  // namespace

View findings_view(const Result& result, const std::map<std::string, int>& points,
                   const std::string& extension, const Phrasebook& say) {
  const report::ResultView shown = report::view_of(result, say);
  View view = report::for_template(shown, extension, say);
  add_appeal(view, result, shown, say);
  view.update({{"rules", rule_table(result, points, say)},
               {"has_rules", result.score && result.marks.empty() && !result.rules.empty()}});
  return view;
}

}  // namespace gabarito::publish
