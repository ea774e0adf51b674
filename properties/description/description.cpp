#include "properties/description/description.hpp"

#include <algorithm>

#include "properties/description/analyse.hpp"
#include "properties/description/commands.hpp"
#include "properties/description/compile.hpp"
#include "properties/description/features.hpp"
#include "properties/description/generate.hpp"
#include "properties/description/syntax.hpp"

namespace gabarito::description {

input::Parsed<Description> Description::parse(std::string_view source) { return parse(source, false); }

input::Parsed<Description> Description::parse_calls(std::string_view source) { return parse(source, true); }

input::Parsed<Description> Description::parse(std::string_view source, bool has_calls) {
  const auto program = std::make_shared<Program>();
  program->has_calls = has_calls;
  try {
    compile(source, *program);
    analyse(*program);
    number_operations(*program);
    find_witness(*program);
  } catch (const Refusal& refusal) {
    return input::refuse(refusal.problem);
  }
  Description description;
  description.program_ = program;
  description.commands_ = std::make_shared<Commands>(commands_of(*program));
  return description;
}

Description Description::with_referee(const Referee& referee) const {
  Description refereed = *this;
  const auto asks = [](const Element* element) { return element->question.has_value(); };
  if (std::ranges::any_of(program_->elements, asks)) refereed.referee_ = &referee;
  return refereed;
}

const std::vector<CallSite>& Description::calls() const { return program_->calls; }

bool Description::has_arguments() const { return program_->has_arguments; }

bool Description::has_files() const { return program_->has_files; }

input::Parsed<Case> Description::read(std::string_view text) const { return read(text, false); }

input::Parsed<Case> Description::read_loosely(std::string_view text) const { return read(text, true); }

bool is_file_name(std::string_view name) {
  const auto is_odd = [](unsigned char byte) {
    return byte < ' ' || byte == '/' || byte == '\\' || byte == ']';
  };
  return !name.empty() && name.size() <= 100 && name[0] != '.' && std::ranges::none_of(name, is_odd);
}

}  // namespace gabarito::description
