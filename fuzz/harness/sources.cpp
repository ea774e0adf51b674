#include <algorithm>
#include <set>
#include <stdexcept>
#include <string>

#include "fuzz/common/require.hpp"
#include "fuzz/harness/languages.hpp"
#include "fuzz/harness/rough_lexer.hpp"
#include "fuzz/targets.hpp"
#include "harness/source/conditionals.hpp"
#include "harness/source/file_names.hpp"
#include "harness/source/literals.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/code.hpp"
#include "harness/toolchain/project.hpp"

namespace gabarito::fuzz {
namespace {

using process::File;
using toolchain::Language;
using Files = std::vector<const File*>;
using Tokens = std::vector<source::Token>;

void try_tokens(const Tokens& tokens, std::string_view code) {
  std::size_t end = 0;
  int line = 1;
  for (const source::Token& token : tokens) {
    require(token.offset >= end && !token.text.empty() && code.substr(token.offset).starts_with(token.text),
            "tokens are pieces of the source, in order");
    require(token.line >= line && token.column >= 0, "lines never go back");
    end = token.offset + token.text.size();
    line = token.line;
  }
}

/// Writes another board over each one found, as `check` does, and looks again.
void try_grids(const Tokens& tokens, std::string_view lexed, std::string code) {
  constexpr source::GridShape shape{8, 8, '0', '6'};
  const std::vector<source::GridLiteral> grids = source::find_grids(tokens, shape);
  if (grids.empty()) return;
  std::set<std::size_t> taken;
  for (const source::GridLiteral& grid : grids) {
    require(grid.size() == 64, "a grid has all its squares");
    for (const std::size_t offset : grid) {
      require(code.at(offset) >= shape.lowest && code[offset] <= shape.highest, "a square is a digit");
      require(taken.insert(offset).second, "no digit serves two squares");
      code[offset] = static_cast<char>('1' + offset % 6);
    }
  }
  const std::vector<source::GridLiteral> again = source::find_grids(source::parse_tokens(lexed, code), shape);
  for (const source::GridLiteral& grid : grids)
    require(std::ranges::count(again, grid) == 1, "a grid that was written over is found in the same place");
}

void try_conditionals(const Tokens& tokens, const Language& language) {
  auto token = tokens.begin();
  for (const source::Construct& found :
       source::find_conditionals(tokens, source::dialect_of(language.lexer))) {
    // The search goes on from the last token found, so the order is checked too.
    token =
        std::find_if(token, tokens.end(), [&](const source::Token& one) { return one.line == found.line; });
    require(token != tokens.end(), "conditionals stand on lines of code, in order");
    const std::string word = found.name == "?:" ? "?" : found.name;
    require(std::any_of(token, tokens.end(),
                        [&](const source::Token& one) {
                          return one.line == found.line && text::lower_case(std::string(one.text)) == word;
                        }),
            "a conditional is a whole token of its line");
  }
}

void try_lexed(std::string_view lexed, const std::string& code, const Language& language) {
  Tokens tokens;
  try {
    tokens = source::parse_tokens(lexed, code);
  } catch (const std::runtime_error&) {
    return require(lexed != lex_roughly(code), "well-formed lexer output is read");
  }
  try_tokens(tokens, code);
  try_grids(tokens, lexed, code);
  try_conditionals(tokens, language);
}

void try_file_names(const Files& files) {
  const std::vector<std::string> names = source::find_file_names(files).relative;
  for (const std::string& name : names) {
    const std::string path = "/" + name + "/";
    require(path.find("/../") == std::string::npos && path.find("//") == std::string::npos &&
                path.find('\0') == std::string::npos,
            "a data file stays inside the working folder");
    require(std::ranges::count(names, name) == 1, "a data file is named once");
    require(std::ranges::count(files, name, &File::path) == 0, "a data file replaces no source");
  }
}

void require_only_blanked(const std::string& before, const std::string& after) {
  require(std::ranges::equal(before, after,
                             [](char was, char is) { return is == was || (is == ' ' && was != '\n'); }),
          "blanking keeps every offset and line");
}

void try_project(const toolchain::Project& project) {
  require(std::ranges::count(project.sources, project.main) == 1, "the main file is compiled, once");
  for (const std::string& path : project.sources)
    require(std::ranges::count(project.code, path) == 1, "what is compiled is part of the program");
  for (const std::string& path : project.code)
    require(std::ranges::count(project.files, path, &File::path) == 1,
            "a program is made of the files given");
}

void try_projects(const std::vector<File>& files, const Language& language) {
  const std::string code = toolchain::code_of(language, files.front().content);
  require_only_blanked(files.front().content, code);
  require_only_blanked(code, toolchain::top_level(code));
  require(toolchain::code_of(language, code) == code, "no comment is left");
  const source::Submission submission{files};
  try {
    for (const toolchain::Candidate& candidate :
         toolchain::find_candidates(submission, {language}, "", {"damas"}))
      try_project(toolchain::make_project(submission, candidate, {.doubtful_habits = true}));
  } catch (const toolchain::Unclear& unclear) {
    require(unclear.reason.key == "unchecked.empty", "any source that is not blank could be the program");
  }
}

}  // namespace

void sources(std::string_view bytes) {
  static constexpr std::array stems{"jogo", "pecas", "util/index", "teste_jogo", "src/damas"};
  Choices choices(bytes);
  const Language& language = choose_language(choices);
  const std::string_view rest = choices.rest();
  const std::size_t zero = rest.find('\0');
  std::vector<File> files;
  for (std::string& content : text::split(rest.substr(0, zero), '\f')) {
    if (files.size() < stems.size())
      files.push_back({stems[files.size()] + language.extensions.front(), std::move(content)});
  }
  if (files.empty()) return;

  const std::string& code = files.front().content;
  try_lexed(zero == std::string_view::npos ? lex_roughly(code) : rest.substr(zero + 1), code, language);
  Files pointers;
  for (const File& file : files) pointers.push_back(&file);
  try_file_names(pointers);
  try_projects(files, language);
}

}  // namespace gabarito::fuzz
