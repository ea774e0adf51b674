// Prints every mutant of a program in a seeded order, as a JSON array of edits.
//   mutate SEED FOLDER
#include <iostream>
#include <nlohmann/json.hpp>

#include "harness/execute/lex.hpp"
#include "harness/execute/parse.hpp"
#include "harness/syntax/edits/edits.hpp"

int main(int argc, char** argv) try {
  using namespace gabarito;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() != 2) throw std::invalid_argument("usage: mutate SEED FOLDER");
  const toolchain::Project project =
      toolchain::make_project(source::load_submission(arguments[1]), toolchain::load_languages(), "", {});
  // Only a parser runs, on the project's own samples.
  const sandbox::Workspace workspace(sandbox::Kind::none);
  std::vector<syntax::Edit> edits;
  const auto add = [&](const auto& files) {
    for (const auto& file : files) std::ranges::move(syntax::find_mutants(file), std::back_inserter(edits));
  };
  if (execute::has_parser(project.language)) {
    add(execute::parse(workspace, project));
  } else {
    add(execute::lex(workspace, project));
  }
  auto printed = nlohmann::json::array();
  for (const syntax::Edit& edit : syntax::shuffle_edits(edits, std::stoull(arguments[0]))) {
    printed.push_back({{"kind", syntax::name_of(edit.kind)},
                       {"file", edit.file},
                       {"line", edit.line},
                       {"other_line", edit.other_line},
                       {"offset", edit.offset},
                       {"length", edit.length},
                       {"replacement", edit.replacement}});
  }
  std::cout << printed << '\n';
} catch (const std::exception& error) {
  std::cerr << "mutate: " << error.what() << '\n';
  return 2;
}
