#pragma once

#include <string>
#include <vector>

#include "harness/exercise/result.hpp"
#include "harness/pipeline/build.hpp"
#include "harness/source/literals.hpp"

namespace gabarito::pipeline {

/// The tokens of each file of the project's code, in its order; none for a file in a language that the lexer
/// does not know. They point into the project. Throws Error if the lexer is not installed.
std::vector<std::vector<source::Token>> lex(const sandbox::Workspace& workspace,
                                            const toolchain::Project& project);

/// An input that is written out in a source file.
struct Literal {
  std::string file;
  int line = 0;
  source::GridLiteral digits;
};

/// What the source shows without being run.
struct Inspection {
  std::vector<Literal> literals{};
  /// One for each forbidden construct.
  std::vector<Failure> breaches{};
  std::vector<Message> notes{};
  /// False if no file could be cut into tokens.
  bool readable = false;
};

Inspection inspect(const sandbox::Workspace& workspace, const toolchain::Project& project,
                   const Catalogue& catalogue);

}  // namespace gabarito::pipeline
