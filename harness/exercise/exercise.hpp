// An exercise as the rest of the harness sees it: a value that holds its parts.
#pragma once

#include "harness/exercise/optional.hpp"
#include "harness/exercise/required.hpp"
#include "harness/exercise/shelf.hpp"

namespace gabarito::toolchain {
struct Project;
}

namespace gabarito::inline exercise {

/// The exercise is unfit to judge with. It ends a command, and is never a submission's verdict.
class ExerciseFault : public Error {
 public:
  explicit ExerciseFault(Message message) : Error(ExitStatus::wrong_call, std::move(message)) {}
};

/// A legal input near this one, which depends only on the seed. Null if none was found.
using Mutator = std::function<InputPtr(const Input&, std::uint64_t seed)>;

class Calls;
class Framing;
class RuleTests;

struct Exercise {
  Catalogue catalogue;
  /// Changes with all that decides a verdict and is not part of this program.
  std::string digest;
  /// By language, as TOML. The keys start with the catalogue's id.
  std::map<std::string, std::string> messages;
  std::shared_ptr<const Inputs> inputs;
  std::shared_ptr<const Oracle> oracle;
  std::shared_ptr<const Checker> checker;

  /// Input `index` of those aimed at a rule; null if the rule is not about behaviour.
  std::function<InputPtr(const std::string& rule, std::uint64_t seed, std::size_t index, const Readings&)>
      aim{};
  /// Needed if the catalogue has mistakes or readings.
  std::shared_ptr<const Models> models{};
  std::shared_ptr<const Proofs> proofs{};
  /// An input at a glance, for a report.
  std::function<Explanation(const Input&)> draw{};
  std::optional<SourceChecks> source_checks{};
  std::optional<Fuzzing> fuzzing{};
  Solver solve{};
  /// The `token_hash` of a model solution that students may have seen.
  std::string solution_tokens{};
  /// In place of proofs.
  std::shared_ptr<const RuleTests> tests{};
  /// The folder that it was read from, as the user named it; empty for a built-in one.
  std::string folder{};
  std::function<std::vector<Trait>(const Input&)> traits{};
  /// Draws a wrong answer beside the right one, and sets the deciding turn if the answer shows it.
  std::function<void(const Case&, const Answer&, Example&)> contrast{};
  /// The input cut to its first turns; null if it has no more than that, or cannot be cut.
  std::function<InputPtr(const Input&, std::size_t turns)> first_turns{};
  /// An example's steps.
  std::function<Explanation(const Input&)> replay{};
  std::shared_ptr<const Framing> framing{};
  /// Null unless a case is calls to a module.
  std::shared_ptr<const Calls> calls{};
  /// Its values come from the constants in the project's source too.
  std::function<Mutator(const toolchain::Project&)> mutator_for{};
  /// The teacher's right programs, from which a repair may borrow. The solution is the first.
  std::function<std::vector<const toolchain::Project*>()> right_programs{};
  /// Where `generate` keeps its cases, if many programs will get them.
  std::shared_ptr<Shelf> shelf{};

  // These ask the oracle, and throw ExerciseFault if it breaks down.

  /// Null if the input is, or if the oracle refuses it.
  CasePtr answered(InputPtr input) const;
  /// Case `index` of a seed. Another input is drawn in place of one that is refused. With a rule, it is one
  /// of those aimed at the rule, and null if there are none.
  CasePtr generate(std::uint64_t seed, std::size_t index, const Readings& readings,
                   const std::string& rule = "") const;
  CasePtr probe(std::size_t index, const Readings& readings) const;

  /// How many of the answers that a search wants it may ask for.
  std::size_t affordable(std::size_t wanted) const;
  /// What a command calls it.
  const std::string& call_name() const { return folder.empty() ? catalogue.id : folder; }
  /// Empty without checks on the source.
  std::string source_rule() const { return source_checks ? source_checks->rule : ""; }
};

}  // namespace gabarito::inline exercise
