#pragma once

#include <map>

#include "harness/data/phrasebook.hpp"
#include "harness/site/course/sql.hpp"

namespace gabarito::site::course {

/// What the site knows of an exercise, which it never opens itself.
class Synopsis {
 public:
  /// From what task::synopsis_of wrote.
  explicit Synopsis(const std::string& body);

  const Phrasebook& say(const std::string& language) const { return phrasebooks_.at(language); }
  std::string name(const std::string& language) const { return say(language)(exercise + ".name"); }

  std::string exercise;
  /// That of a saved input.
  std::string extension;
  /// By rule.
  std::map<std::string, int> points;

 private:
  std::map<std::string, Phrasebook> phrasebooks_;
};

/// Recent ones are kept in memory.
std::shared_ptr<const Synopsis> load_synopsis(Connection& db, Id id);

}  // namespace gabarito::site::course
