// The parts of an exercise whose submissions are not whole programs, or must be more than right.
#pragma once

#include "harness/exercise/result.hpp"

namespace gabarito::sandbox {
struct Run;
}
namespace gabarito::source {
struct Submission;
}
namespace gabarito::toolchain {
struct Language;
struct Prepared;
struct Project;
}  // namespace gabarito::toolchain

namespace gabarito::inline exercise {

struct Case;

/// Makes a program of a submission and the exercise's own files. The functions throw toolchain::Unclear.
class Framing {
 public:
  virtual ~Framing() = default;
  /// `wanted` is the id of a language, or empty for any.
  virtual toolchain::Prepared prepare(const source::Submission& submission,
                                      const std::vector<toolchain::Language>& languages,
                                      const std::string& wanted, bool is_second_try) const = 0;
  virtual toolchain::Project command_project(const source::Submission& submission,
                                             const std::vector<toolchain::Language>& languages,
                                             const std::string& command) const = 0;
  /// Adds a breach for each requirement that the program's runs do not meet.
  virtual void add_unmet_requirements(const toolchain::Project& project, Result& result) const = 0;
};

/// For an exercise whose cases are calls to a module.
class Calls {
 public:
  virtual ~Calls() = default;
  /// Gives the failure's example its program, and tells what the run shows of single calls.
  virtual void explain(const Case& test, const sandbox::Run& run, const toolchain::Project& project,
                       Failure& failure) const = 0;
  /// The index of the call that a report blames for this output.
  virtual std::optional<std::size_t> wrong_call(const Case& test, const std::string& output) const = 0;
  /// The project with a plain program in place of our caller. That makes the calls of the case whose number
  /// it reads, or of all, and prints their results.
  virtual toolchain::Project test_program(toolchain::Project project,
                                          const std::vector<std::string>& cases) const = 0;
  /// A case as a program, with what each call gave beside it.
  virtual std::string with_results(const std::string& input, const std::string& output) const = 0;
  /// Tells of each function that the output shows to be missing, or to have another signature.
  virtual std::vector<Message> absences(const std::string& output) const = 0;
  /// The text of a case, from calls as a person types them. Throws Error, with the cause and its line in
  /// `file`.
  virtual std::string from_typed(std::string_view calls, const std::string& file) const = 0;
};

}  // namespace gabarito::inline exercise
