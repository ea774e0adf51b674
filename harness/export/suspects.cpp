#include "harness/export/suite.hpp"
#include "harness/pipeline/describe.hpp"

namespace gabarito::suite {

std::vector<Suspect> suspects_of(const Catalogue& catalogue, const Settings& settings) {
  std::vector<Suspect> suspects;
  for (std::size_t index = 0; index < catalogue.mistakes.size(); ++index) {
    const properties::MistakeName& mistake = catalogue.mistakes[index];
    const RuleInfo& rule = catalogue.rule(mistake.rule);
    if (!is_judged(rule, catalogue, settings)) continue;
    suspects.push_back(
        {rule.id, mistake.id, pipeline::mistake_message(catalogue, mistake), settings.readings, {index}});
  }
  for (const ReadingInfo& reading : catalogue.readings) {
    if (reading.effect != ReadingInfo::Effect::on_answers ||
        !is_judged(*catalogue.find_rule(reading.rule), catalogue, settings))
      continue;
    for (const std::string& value : reading.values) {
      Readings other = settings.readings;
      other[reading.key] = value;
      if (other == settings.readings) continue;
      const Message description{"export.other-reading",
                                {{"reading_keys", catalogue.key("reading." + reading.key + "." + value)}}};
      suspects.push_back({reading.rule, reading.key + "=" + value, description, other});
    }
  }
  return suspects;
}

bool is_caught(const Suspect& suspect, const Case& input, const std::string& right) {
  return !input.output(suspect.readings, suspect.mistakes).ends_with(right);
}

}  // namespace gabarito::suite
