#include "harness/publish/likeness.hpp"

#include <algorithm>
#include <array>

#include "harness/data/embedded.hpp"
#include "harness/pipeline/inspect.hpp"
#include "harness/text/digest.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::publish {

std::string token_hash(const sandbox::Workspace& workspace, const toolchain::Project& project) {
  std::vector<std::string> files;
  try {
    for (const std::vector<source::Token>& tokens : pipeline::lex(workspace, project)) {
      // Nothing marks the cuts, because versions of the lexer cut in different places.
      std::string code;
      for (const source::Token& token : tokens) code += token.text;
      if (!code.empty()) files.push_back(text::sha256(code));
    }
  } catch (const Error&) {
    return "";
  } catch (const toolchain::Unclear&) {
    return "";
  }
  std::ranges::sort(files);
  return files.empty() ? "" : text::sha256(text::join(files, ""));
}

std::string reference_hash(const std::string& exercise) {
  for (const std::string& line : text::split(data::embedded("data/reference_tokens.txt"), '\n')) {
    if (line.starts_with(exercise + " ")) return line.substr(exercise.size() + 1);
  }
  return "";
}

}  // namespace gabarito::publish
