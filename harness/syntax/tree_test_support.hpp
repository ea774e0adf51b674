#pragma once

#include <memory>

#include "harness/execute/parse.hpp"

namespace gabarito::syntax::test_support {

/// A program, and its trees from the real parser. The file's name gives the language.
struct Parsed {
  explicit Parsed(const std::vector<process::File>& files)
      : project(toolchain::make_project({files}, toolchain::load_languages(), "", {})),
        trees(execute::parse(sandbox::Workspace(sandbox::Kind::none), project)) {}
  Parsed(const std::string& name, const std::string& code) : Parsed({{name, code}}) {}
  Parsed(const Parsed&) = delete;
  Parsed& operator=(const Parsed&) = delete;

  const Tree& tree() const { return trees.front(); }

  toolchain::Project project;
  std::vector<Tree> trees;
};

inline bool can_parse(const std::string& name) {
  return !name.ends_with(".java") || process::find_program("javac");
}

}  // namespace gabarito::syntax::test_support
