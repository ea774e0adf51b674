#include "harness/authored/draft/read_calls.hpp"

#include <algorithm>

#include "harness/text/pattern.hpp"

namespace gabarito::authored::drafting {
namespace {

using ValueType = ReadValue::Type;

/// The number that some function in the code makes of a text.
std::optional<ValueType> conversion_in(const Node& code) {
  if (mentions(code, {"float", "parseDouble", "parseFloat", "atof", "stod"})) return ValueType::real;
  if (mentions(code, {"int", "parseInt", "parseLong", "atoi", "stoi"})) return ValueType::integer;
  return std::nullopt;
}

/// The same for the call of which this is the argument, trimmed or not.
std::optional<ValueType> conversion_of(const Node& text) {
  const Node& outer = *text.parent;
  if (outer.is(Kind::member, {"strip", "trim", "c_str"})) return conversion_of(*outer.parent);
  return outer.kind == Kind::call && !text.is_first() ? conversion_in(*outer.children.front()) : std::nullopt;
}

ValueType declared_type(const Node& place) {
  if (!place.is_number()) return ValueType::word;
  return place.type == "char"                                      ? ValueType::character
         : place.type == "float" || place.type.ends_with("double") ? ValueType::real
                                                                   : ValueType::integer;
}

void add_scanned(const SolutionCode& solution, const Node& call, std::vector<ReadValue>& values) {
  static const text::Pattern conversion(R"(%(\*?)\d*[hlLzjt]*(?:(\[[^\]]*\])|(s)|(c)|([fegFEG])|[a-zA-Z]))");
  auto target = std::ranges::find(call.children, Kind::string, &Node::kind);
  if (target == call.children.end()) return;
  for (const text::Match& match : conversion.find_all(solution.text(**target++))) {
    const std::vector<std::string>& is = match.groups;
    if (!is[0].empty() || target == call.children.end()) continue;
    const ValueType type = !is[1].empty()   ? ValueType::line
                           : !is[2].empty() ? ValueType::word
                           : !is[3].empty() ? ValueType::character
                           : !is[4].empty() ? ValueType::real
                                            : ValueType::integer;
    values.push_back({variable_in(**target++), type, "", true});
  }
}

/// The values that are read whatever stands between them, in the order in which they are.
void add_loose(const SolutionCode& solution, const Node& code, std::vector<ReadValue>& values) {
  static const std::map<std::string_view, ValueType> readers{
      {"nextInt", ValueType::integer},   {"nextLong", ValueType::integer},
      {"nextShort", ValueType::integer}, {"nextBigInteger", ValueType::integer},
      {"nextDouble", ValueType::real},   {"nextFloat", ValueType::real},
      {"next", ValueType::word},         {"getchar", ValueType::character}};
  for (const Node* part : code.children) add_loose(solution, *part, values);
  const std::string_view name = code.callee();
  const bool is_of_stdin = !name.empty() && mentions(code, {"stdin", "cin"});
  if (name == "scanf" || name == "scanf_s" || (name == "fscanf" && is_of_stdin))
    add_scanned(solution, code, values);
  if (code.is(Kind::binary, {">>"}) && mentions(*code.children[0], {"cin"}) && code.children[1]->text != "ws")
    values.push_back({variable_in(*code.children[1]), declared_type(*code.children[1]), "", true});
  if (readers.contains(name) && code.children.size() == 1)
    values.push_back({receivers_of(code).front(), readers.at(name), "", true});
  if (is_of_stdin && (name == "getc" || name == "fgetc" || name == "get"))
    values.push_back({receivers_of(code).front(), ValueType::character, "", true});
}

}  // namespace

bool mentions(const Node& code, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(code.all(), [&](const Node* node) {
    return node->is(Kind::name, names) || node->is(Kind::member, names) || node->is(Kind::macro, names);
  });
}

std::string variable_in(const Node& place) {
  if (place.is({Kind::name, Kind::member, Kind::variable})) return place.text;
  return place.children.empty() ? "x" : variable_in(*place.children.front());
}

std::vector<std::string> receivers_of(const Node& node) {
  const Node* outer = node.parent;
  while (outer->kind > Kind::empty && outer->kind != Kind::assignment && outer->callee() != "append")
    outer = outer->parent;
  if (outer->callee() == "append") return {variable_in(*outer->children[0]->children.at(0))};
  if (outer->kind == Kind::variable) return {outer->text};
  if (outer->kind != Kind::assignment) return {"x"};
  const Node& target = *outer->children.front();
  std::vector<std::string> names;
  for (const Node* one :
       target.kind == Kind::list && !target.children.empty() ? target.children : std::vector{&target})
    names.push_back(variable_in(*one));
  return names;
}

std::vector<const Node*> SolutionCode::named(const std::string& name) const {
  std::vector<const Node*> found;
  for (const syntax::Tree& file : files) {
    for (const Node& node : file.nodes) {
      if (node.text == name && node.is({Kind::name, Kind::member, Kind::function, Kind::variable}))
        found.push_back(&node);
    }
  }
  return found;
}

const syntax::Tree& SolutionCode::file_of(const Node& node) const {
  return *std::ranges::find(files, node.inside({Kind::file}),
                            [](const syntax::Tree& file) { return file.nodes.data(); });
}

ReadItem SolutionCode::line_in(const Node& code, const std::vector<std::string>& variables,
                               const std::string& count) const {
  const std::optional<ValueType> stated = conversion_in(code);
  const auto type_of = [&](const std::vector<const Node*>& uses, ValueType otherwise) {
    for (const Node* use : uses) otherwise = conversion_of(*use).value_or(otherwise);
    return stated.value_or(otherwise);
  };
  const std::string& variable = variables.front();
  if (!mentions(code, {"split", "StringTokenizer"}))
    return {{{variable, type_of(named(variable), ValueType::line)}}};
  ReadItem item;
  for (const std::string& name : variables)
    item.values.push_back({name, type_of(named(name), ValueType::word)});
  if (variables.size() > 1) return item;
  // Words that are only ever taken by their places are columns.
  std::map<std::string, std::vector<const Node*>> by_place;
  std::vector<const Node*> items;
  bool is_list = false;
  for (const Node* use : named(variable)) {
    const bool is_item = use->is_first() && use->parent->kind == Kind::subscript;
    if (is_item) items.push_back(use->parent);
    if (is_item && use->parent->children[1]->kind == Kind::number)
      by_place[use->parent->children[1]->text].push_back(use->parent);
    else
      is_list =
          is_list || (use->kind != Kind::variable && !use->is_written() && use->parent->kind != Kind::member);
  }
  item.values.clear();
  while (!is_list && by_place.contains(std::to_string(item.values.size())))
    item.values.push_back({variable, type_of(by_place[std::to_string(item.values.size())], ValueType::word)});
  if (!item.values.empty()) return item;
  return {.values = {{variable, type_of(items, ValueType::word), count}}, .guesses = {{"draft.read-split"}}};
}

std::optional<ReadItem> SolutionCode::read_by(const Node& code, const std::string& count) const {
  // A read whose value is thrown away only passes the end of a line, or waits for a key.
  if (code.kind == Kind::simple && code.children[0]->children.size() == 1 &&
      mentions(code, {"getchar", "nextLine", "get"}))
    return std::nullopt;
  ReadItem item;
  add_loose(*this, code, item.values);
  if (!item.values.empty()) return item;
  for (const Node* call : code.all()) {
    const std::string_view name = call->callee();
    if (name == "read" && mentions(*call, {"stdin"}) && mentions(code, {"split"})) {
      item.values = {{receivers_of(*call).front(), conversion_in(code).value_or(ValueType::word)}};
      return ReadItem{.block = ReadItem::Block::repeat, .body = {item}, .guesses = {{"draft.until-end"}}};
    }
    if (name == "input" || name == "nextLine" || name == "readLine" ||
        (name == "readline" && mentions(*call, {"stdin"})))
      return line_in(code, receivers_of(*call), count);
    const std::size_t target = name == "getline" && call->children[0]->kind == Kind::name ? 2 : 1;
    if ((name == "fgets" || name == "gets" || name == "getline") && target < call->children.size())
      return line_in(code, {variable_in(*call->children[target])}, count);
  }
  return std::nullopt;
}

}  // namespace gabarito::authored::drafting
