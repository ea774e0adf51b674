// Runs the built program as a user would.
#pragma once

#include <gtest/gtest.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdio>
#include <nlohmann/json.hpp>
#include <string>

#include "harness/process/child.hpp"
#include "harness/process/files.hpp"
#include "harness/process/folder.hpp"

/// Skips a test aloud: scripts/test repeats these lines at its end.
#define GABARITO_SKIP(reason)                                  \
  do {                                                         \
    std::printf("SKIPPED: %s\n", std::string(reason).c_str()); \
    GTEST_SKIP();                                              \
  } while (false)

namespace gabarito::test_support {

/// A path in the checkout.
inline std::string checkout(const std::string& path) { return GABARITO_SOURCE_DIR + ("/" + path); }

inline std::string sample(const std::string& path) { return checkout("corpus/submissions/" + path); }

/// An empty folder in which a test works.
class Desk {
 public:
  Desk() : folder_("/tmp/gabarito-test-") { chmod(folder_.path().c_str(), 0755); }

  std::string path(const std::string& name = "") const {
    return name.empty() ? folder_.path() : folder_.path() + "/" + name;
  }
  /// Returns the name.
  std::string write(const std::string& name, std::string_view content) const {
    process::write_file(path(name), content);
    return name;
  }
  std::string read(const std::string& name) const {
    return process::read_file(path(name), std::size_t{1} << 28);
  }

  /// Runs a command in the folder, in English. Words such as NAME=VALUE before it set the environment.
  process::Captured run(const process::Command& command) const {
    process::Command words{"/usr/bin/env", "-C", path(), "LC_ALL=C.UTF-8"};
    words.insert(words.end(), command.begin(), command.end());
    return process::capture(words);
  }
  process::Captured shell(const std::string& line) const { return run({"/bin/sh", "-c", line}); }

  /// The warning of a machine without bubblewrap is left out, so that stderr is the same on every machine.
  /// The search for a line takes longer than the rest of a check, so a test that wants it says `--reveal`.
  process::Captured gabarito(process::Command arguments) const {
    const bool judges = !arguments.empty() && (arguments[0] == "check" || arguments[0] == "grade");
    if (judges &&
        std::ranges::none_of(arguments, [](const std::string& word) { return word.starts_with("--reveal"); }))
      arguments.insert(arguments.begin() + 1, "--reveal=case");
    arguments.insert(arguments.begin(), GABARITO_PROGRAM);
    process::Captured said = run(arguments);
    if (said.err.substr(0, said.err.find('\n')).find("--sandbox landlock") != std::string::npos)
      said.err.erase(0, said.err.find('\n') + 1);
    return said;
  }

  /// The same with `--format json`. Throws, with what it said, if it printed no JSON.
  nlohmann::json json(process::Command arguments) const {
    arguments.insert(arguments.end(), {"--format", "json"});
    const process::Captured said = gabarito(arguments);
    if (said.out.empty()) throw std::runtime_error("exit " + std::to_string(said.status) + ": " + said.err);
    return nlohmann::json::parse(said.out);
  }

 private:
  process::TemporaryFolder folder_;
};

}  // namespace gabarito::test_support
