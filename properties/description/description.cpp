#include "properties/description/description.hpp"

#include "properties/description/analyse.hpp"
#include "properties/description/compile.hpp"
#include "properties/description/generate.hpp"
#include "properties/description/read.hpp"
#include "properties/description/syntax.hpp"

namespace gabarito::description {

input::Parsed<Description> Description::parse(std::string_view source) {
  const auto program = std::make_shared<Program>();
  try {
    compile(source, *program);
    analyse(*program);
    find_witness(*program);
  } catch (const Refusal& refusal) {
    return input::refuse(refusal.problem);
  }
  Description description;
  description.program_ = program;
  return description;
}

input::Parsed<Case> Description::read(std::string_view text) const {
  return read_text(*program_, text, false).map([&](Built built) {
    return to_case(program_, std::move(built));
  });
}

input::Parsed<Case> Description::read_loosely(std::string_view text) const {
  return read_text(*program_, text, true).map([&](Built built) {
    return to_case(program_, std::move(built));
  });
}

}  // namespace gabarito::description
