#include "harness/site/course/synopsis.hpp"

#include <mutex>
#include <nlohmann/json.hpp>

#include "harness/site/course/assignments.hpp"

namespace gabarito::site::course {

Synopsis::Synopsis(const std::string& body) {
  const auto json = nlohmann::json::parse(body);
  json.at("exercise").get_to(exercise);
  json.at("extension").get_to(extension);
  json.at("points").get_to(points);
  const auto messages = json.at("messages").get<std::map<std::string, std::string>>();
  for (const std::string_view language : Phrasebook::languages)
    phrasebooks_.try_emplace(std::string(language), language, messages);
}

std::shared_ptr<const Synopsis> load_synopsis(Connection& db, Id id) {
  constexpr std::size_t most_kept = 200;
  static std::mutex mutex;
  static std::map<std::string, std::shared_ptr<const Synopsis>> by_hash;
  const std::string hash = db.value<std::string>("SELECT hash FROM synopses WHERE id = ?", id).value();
  const std::scoped_lock lock(mutex);
  if (!by_hash.contains(hash)) {
    if (by_hash.size() >= most_kept) by_hash.clear();
    by_hash.emplace(hash, std::make_shared<const Synopsis>(synopsis_of(db, id)));
  }
  return by_hash.at(hash);
}

}  // namespace gabarito::site::course
