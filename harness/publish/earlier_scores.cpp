#include "harness/publish/earlier_scores.hpp"

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "harness/data/version.hpp"

namespace gabarito::publish {
namespace {

/// Leaves out the failures, which are nearly all of a large class's results.
bool is_about_scores(int depth, nlohmann::json::parse_event_t event, const nlohmann::json& parsed) {
  return depth != 3 || event != nlohmann::json::parse_event_t::key || parsed == "source_hash" ||
         parsed == "score";
}

/// Not an object if the file is missing or damaged.
nlohmann::json scores_in(const std::string& out_folder) {
  return nlohmann::json::parse(std::ifstream(out_folder + "/results.json"), is_about_scores, false);
}

bool is_of_another_version(const nlohmann::json& results) {
  return results.is_object() && results.value("version", nlohmann::json()) != std::string(version());
}

}  // namespace

void set_earlier_scores_aside(const std::string& out_folder, const std::vector<gradebook::Student>& students,
                              std::vector<Message>& warnings) {
  const nlohmann::json results = scores_in(out_folder);
  if (!is_of_another_version(results)) return;
  const std::string sheet = out_folder + "/grades.csv";
  const std::string aside = out_folder + "/grades-before-" + std::string(version()) + ".csv";
  if (std::filesystem::exists(sheet)) {
    std::filesystem::copy_file(sheet, aside, std::filesystem::copy_options::skip_existing);
    warnings.push_back({"regrade.kept", {{"path", aside}}});
  }
  std::map<std::string, std::optional<int>> by_hash;
  for (const nlohmann::json& item : results.value("submissions", nlohmann::json::array())) {
    if (!item.contains("source_hash") || !item["source_hash"].is_string() || !item.contains("score"))
      continue;
    by_hash[item["source_hash"].get<std::string>()] =
        item["score"].is_number() ? std::optional(item["score"].get<int>()) : std::nullopt;
  }
  std::vector<std::string> changed;
  for (const gradebook::Student& student : students) {
    const auto then = by_hash.find(student.source_hash);
    if (then != by_hash.end() && then->second != student.score)
      changed.push_back(gradebook::with_change(student.name, then->second, student.score));
  }
  gradebook::warn_of("regrade.changed", changed, warnings);
}

}  // namespace gabarito::publish
