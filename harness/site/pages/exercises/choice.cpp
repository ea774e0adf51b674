#include "harness/site/pages/exercises/choice.hpp"

#include <algorithm>

#include "harness/authored/draft/files.hpp"
#include "harness/authored/draft/starter.hpp"
#include "harness/authored/wording.hpp"
#include "harness/site/course/exercises.hpp"
#include "harness/site/pages/views.hpp"

namespace gabarito::site::pages {
namespace {

constexpr std::string_view starter_prefix = "starter/";

std::string title_at(const std::string& path, const std::string& language) try {
  return authored::title_of(authored::read_folder(path), language);
} catch (const Error&) {
  return process::base_name(path);
}

/// None where the library is not installed.
std::vector<std::string> starters() try { return authored::starter_folders(); } catch (const Error&) {
  return {};
}

std::string copy_starter(const Visit& visit, const std::string& path) {
  const course::Contents contents{authored::read_bundle(path).files};
  std::string own = process::base_name(path);
  if (course::published_contents(visit.folder(), own).files == contents.files) return own;
  std::string name = course::free_name(visit.db, visit.folder(), own);
  course::publish(visit.folder(), name, contents);
  return name;
}

}  // namespace

void tell_apart(Choices& exercises) {
  const Choices plain = exercises;
  for (auto& [place, title] : exercises) {
    if (std::ranges::count(plain, title, &Choices::value_type::second) > 1)
      title += " (" + process::base_name(place) + ")";
  }
}

View exercise_options(const Visit& visit, const std::string& chosen) {
  Choices own;
  for (const std::string& name : course::published_names(visit.folder())) {
    const std::string option = std::string(course::own_prefix) + name;
    if (option == chosen || !course::is_hidden(visit.db, name))
      own.emplace_back(option, title_at(visit.folder().exercises() + "/" + name, visit.language()));
  }
  tell_apart(own);
  Choices library;
  for (const std::string& path : starters())
    library.emplace_back(std::string(starter_prefix) + process::base_name(path),
                         title_at(path, visit.language()));
  Choices built_in;
  for (const BuiltIn& exercise : visit.services.built_ins)
    built_in.emplace_back(exercise.id, exercise.name.at(visit.language()));
  View groups = View::array();
  for (const auto& [key, choices] :
       {std::pair{"site.own-exercises", &own}, {"site.starters", &library}, {"site.built-ins", &built_in}}) {
    if (choices->empty()) continue;
    groups.push_back(options_view(*choices, chosen));
    groups.back()["heading"] = visit.say()(key);
  }
  return groups;
}

std::string take_exercise(const Visit& visit, const std::string& option) {
  if (std::ranges::count(visit.services.built_ins, option, &BuiltIn::id) > 0) return option;
  const std::string name = process::base_name(option);
  const std::string own(course::own_prefix);
  if (option == own + name && course::is_published(visit.folder(), name)) return option;
  for (const std::string& path : starters()) {
    if (option == std::string(starter_prefix) + process::base_name(path))
      return own + copy_starter(visit, path);
  }
  throw wrong_call({"refusal.no-exercise"});
}

}  // namespace gabarito::site::pages
