#include "harness/gradebook/work_history.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

#include "harness/process/atomic_file.hpp"
#include "harness/sheets/table.hpp"

namespace gabarito::gradebook {
namespace {

std::string text_at(const nlohmann::json& object, const char* key) {
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? "" : found->get<std::string>();
}

/// Leaves out the failures, which are nearly all of a large class's results.
bool is_about_work(int depth, nlohmann::json::parse_event_t event, const nlohmann::json& parsed) {
  static const std::set<std::string> wanted{"student", "participant", "source_hash", "override",
                                            "decided_on"};
  return depth != 3 || event != nlohmann::json::parse_event_t::key ||
         wanted.contains(parsed.get<std::string>());
}

}  // namespace

WorkHistory::WorkHistory(std::string out_folder, std::vector<Message>& warnings)
    : folder_(std::move(out_folder)) {
  // The file has the form of results.json, which is all that a folder of an older version has.
  for (const std::string& source : {path(), folder_ + "/results.json"}) {
    std::ifstream file(source);
    if (!file) continue;
    try {
      const nlohmann::json stored = nlohmann::json::parse(file, is_about_work);
      for (const nlohmann::json& item : stored.at("submissions")) {
        Past past{text_at(item, "source_hash")};
        if (const nlohmann::json& given = item.at("override"); !given.is_null())
          past.decision = {given.at("grade").get<double>(), text_at(given, "reason")};
        past.decided_on = item.contains("decided_on") ? text_at(item, "decided_on") : past.seen;
        past_[Student{text_at(item, "student"), text_at(item, "participant")}.lasting_name()] =
            std::move(past);
      }
      return;
    } catch (const nlohmann::json::exception&) {
      warnings.push_back({"overrides.history-lost", {{"path", source}}});
    }
  }
}

void WorkHistory::review(std::vector<Student>& students, std::vector<Message>& warnings) {
  for (Student& student : students) {
    Past& past = past_.emplace(student.lasting_name(), Past{student.source_hash}).first->second;
    if (past.decision != student.decision) past.decided_on = past.seen;
    past.seen = student.source_hash;
    past.decision = student.decision;
    student.decided_on = past.decided_on;
    if (!student.graded().is_outdated) continue;
    warnings.push_back({student.score ? "overrides.work-changed" : "overrides.work-changed-unchecked",
                        {{"student", student.name},
                         {"grade", sheets::decimal(student.decision->grade, '.')},
                         {"score", std::to_string(student.score.value_or(0))}}});
  }
}

void WorkHistory::save() const {
  nlohmann::json items = nlohmann::json::array();
  for (const auto& [student, past] : past_) {
    items.push_back({{"student", student}, {"source_hash", past.seen}, {"override", nullptr}});
    if (!past.decision) continue;
    items.back()["override"] = {{"grade", past.decision->grade}, {"reason", past.decision->reason}};
    items.back()["decided_on"] = past.decided_on;
  }
  const nlohmann::json stored{{"submissions", items}};
  process::write_whole(path(), stored.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

}  // namespace gabarito::gradebook
