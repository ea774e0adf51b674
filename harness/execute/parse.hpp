#pragma once

#include "harness/execute/build.hpp"
#include "harness/syntax/tree.hpp"

namespace gabarito::execute {

/// For all the files of a program together.
inline constexpr std::size_t most_parsed_bytes = 200'000;

bool has_parser(const toolchain::Language& language);

/// A tree for each file of the project's code, in its order, made in the sandbox. They point into the
/// project. Throws Unclear if the code is too large or nested too deeply, and Error if the parser is not
/// installed.
std::vector<syntax::Tree> parse(const sandbox::Workspace& workspace, const toolchain::Project& project);

/// A project with its trees, which point into it.
struct ParsedProject {
  ParsedProject(const sandbox::Workspace& workspace, toolchain::Project of)
      : project(std::move(of)), trees(parse(workspace, project)) {}
  ParsedProject(const ParsedProject&) = delete;
  ParsedProject& operator=(const ParsedProject&) = delete;
  ~ParsedProject() = default;

  const toolchain::Project project;
  const std::vector<syntax::Tree> trees;
};

/// The functions of its code and of its given files, as JSON: see harness/authored/calls/signature.hpp. It is
/// empty if they cannot be read.
std::string list_signatures(const sandbox::Workspace& workspace, const toolchain::Project& project);

}  // namespace gabarito::execute
