#include "harness/export/suite.hpp"
#include "harness/judge/describe.hpp"

namespace gabarito::export_ {

std::vector<WrongProgram> wrong_programs_of(const Catalogue& catalogue, const Settings& settings) {
  std::vector<WrongProgram> wrong_programs;
  for (std::size_t index = 0; index < catalogue.mistakes.size(); ++index) {
    const MistakeInfo& mistake = catalogue.mistakes[index];
    const RuleInfo* rule = catalogue.find_rule(mistake.rule);
    if (rule != nullptr && !is_judged(*rule, catalogue, settings)) continue;
    wrong_programs.push_back(
        {mistake.rule, mistake.id, judge::mistake_message(catalogue, mistake), settings.readings, {index}});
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
      wrong_programs.push_back({reading.rule, reading.key + "=" + value, description, other});
    }
  }
  return wrong_programs;
}

bool is_caught(const Exercise& exercise, const WrongProgram& program, const Case& test) {
  const std::string output = exercise.models->output(*test.input, program.readings, program.mistakes);
  const std::size_t before_end = output.size() - std::min(output.size(), test.expected.text.size());
  return !exercise.checker->is_exact(test, output) &&
         !exercise.checker->is_exact(test, output.substr(before_end));
}

}  // namespace gabarito::export_
