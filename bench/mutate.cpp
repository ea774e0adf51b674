// Prints every edit of some source files in a seeded order, as a JSON array.
//   mutate SEED LEXER FILE TOKENS [FILE TOKENS]...
// TOKENS holds what harness/runtime/lex.py printed for FILE.
#include "harness/source/mutate.hpp"

#include <iostream>
#include <nlohmann/json.hpp>

#include "harness/source/submission.hpp"

int main(int argc, char** argv) try {
  using namespace gabarito;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() < 4 || arguments.size() % 2 != 0)
    throw std::invalid_argument("usage: mutate SEED LEXER FILE TOKENS [FILE TOKENS]...");
  const auto read = [](const std::string& path) { return process::read_file(path, source::max_bytes); };
  const auto syntax =
      source::load_syntax(read(GABARITO_SOURCE_DIR "/harness/data/syntax.toml"), arguments[1]);

  std::vector<source::Edit> edits;
  for (std::size_t i = 2; i < arguments.size(); i += 2) {
    const process::File file{arguments[i], read(arguments[i])};
    const auto tokens = source::parse_tokens(read(arguments[i + 1]), file.content);
    const auto found = source::find_edits(file, tokens, syntax);
    edits.insert(edits.end(), found.begin(), found.end());
  }
  auto printed = nlohmann::json::array();
  for (const source::Edit& edit : source::shuffle_edits(edits, std::stoull(arguments[0]))) {
    printed.push_back({{"kind", source::name_of(edit.kind)},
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
