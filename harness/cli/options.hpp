#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/cli/exercises.hpp"
#include "harness/data/phrasebook.hpp"

namespace gabarito::authored {
class FolderPrograms;
}

namespace gabarito::cli {

/// The words of a call, by the names of their options without the dashes. Each is checked where it is used,
/// so that the complaint is in the user's language.
class Options {
 public:
  std::map<std::string, std::vector<std::string>> words;

  bool has(const std::string& name) const { return words.contains(name); }
  /// The last one given.
  std::optional<std::string> get(const std::string& name) const {
    return has(name) && !words.at(name).empty() ? std::optional(words.at(name).back()) : std::nullopt;
  }
  std::vector<std::string> all(const std::string& name) const {
    return has(name) ? words.at(name) : std::vector<std::string>();
  }
};

template <class List, class Name>
std::vector<std::string> names_of(const List& list, Name name) {
  std::vector<std::string> names;
  names.reserve(list.size());
  for (const auto& item : list) names.push_back(std::invoke(name, item));
  return names;
}

/// What a command is handed.
struct Call {
  const Options& options;
  const Phrasebook& say;
  /// The one that it names; for a command that names none, any.
  const Exercise& exercise;
  const Library& library;
  /// Null unless the exercise is a teacher's folder.
  const authored::FolderPrograms* programs = nullptr;
};

/// A command, for parsing and for help: its texts are the messages `help.NAME` and `help.NAME-examples`, and
/// an option's is `option.NAME`.
struct Command {
  std::string name;
  ExitStatus (*run)(const Call&);
  /// One that ends in `?` may be left out.
  std::vector<std::string> positionals;
  /// "seed=N" takes a value, and "explain" takes none.
  std::vector<std::string> options;
};

const std::vector<Command>& commands();

/// Parses a call. Returns null if it only asked for help or the version, which is then printed. Throws Error.
const Command* parse(const std::vector<std::string>& arguments, const Phrasebook& say, Options& options);

/// The whole program, on these exercises.
ExitStatus run(const std::vector<std::string>& arguments, const Library& library);

}  // namespace gabarito::cli
