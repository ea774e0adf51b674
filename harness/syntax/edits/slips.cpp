// The slips that people make in one operator, constant, index, condition or statement.
#include <algorithm>
#include <charconv>

#include "harness/source/outline.hpp"
#include "harness/syntax/edits/sites.hpp"

namespace gabarito::syntax {
namespace {

enum class Position : std::uint8_t { between, unary, called };

Texts slips_of_operator(std::string_view own, Position position) {
  using Slips = std::map<std::string_view, Texts>;
  static const std::map<Position, Slips> slips{
      {Position::between,
       {{"<", {"<=", ">"}},
        {"<=", {"<", "=="}},
        {">", {">=", "<"}},
        {">=", {">", "=="}},
        {"==", {"!=", "<=", ">="}},
        {"!=", {"==", "<", ">"}},
        {"===", {"!=="}},
        {"!==", {"==="}},
        {"+", {"-"}},
        {"-", {"+"}},
        {"*", {"+"}},
        {"/", {"*"}},
        {"%", {"/"}},
        {"+=", {"-=", "="}},
        {"-=", {"+=", "="}},
        {"&&", {"||"}},
        {"||", {"&&"}},
        {"and", {"or"}},
        {"or", {"and"}}}},
      {Position::unary, {{"++", {"--"}}, {"--", {"++"}}, {"!", {""}}, {"not", {""}}, {"-", {""}}}},
      {Position::called, {{"min", {"max"}}, {"max", {"min"}}, {"all", {"any"}}, {"any", {"all"}}}}};
  const auto found = slips.at(position).find(own);
  return found == slips.at(position).end() ? Texts() : found->second;
}

Texts slips_of_constant(std::string_view own) {
  static const std::map<std::string_view, std::string> truths{
      {"true", "false"}, {"false", "true"}, {"True", "False"}, {"False", "True"}};
  if (truths.contains(own)) return {truths.at(own)};
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(own.data(), own.data() + own.size(), value);
  if (error != std::errc{} || end != own.data() + own.size() || value > UINT32_MAX ||
      (own != "0" && own.front() == '0'))
    return {};
  return value > 0 ? Texts{std::to_string(value + 1), std::to_string(value - 1)}
                   : Texts{std::to_string(value + 1)};
}

/// A variable with which a subscript starts.
bool is_index_variable(const Node& node) {
  const Node* index = &node;
  while (index->is_first() && index->parent->is(Kind::binary, {"+", "-"})) index = index->parent;
  return node.is_variable() && index->parent->kind == Kind::subscript && !index->is_first();
}

}  // namespace

void slip_operator(Sites& sites, const Node& node) {
  const bool is_called = node.is_first() && node.parent->kind == Kind::call;
  if (is_called && sites.text(node) == "abs") sites.replace(node, "");
  if (!is_called && !node.is({Kind::binary, Kind::assignment, Kind::unary})) return;
  const Position position = is_called                  ? Position::called
                            : node.kind == Kind::unary ? Position::unary
                                                       : Position::between;
  for (const std::string& other : slips_of_operator(node.text, position)) sites.rename(node, other);
}

void slip_constant(Sites& sites, const Node& node) {
  // In C, `true` is a macro.
  if (!node.is({Kind::number, Kind::truth, Kind::macro, Kind::character})) return;
  for (const std::string& other :
       node.kind == Kind::character ? sites.others_like(node, 2) : slips_of_constant(sites.text(node)))
    sites.replace(node, other);
}

void slip_index(Sites& sites, const Node& node) {
  constexpr std::size_t most_others = 2;
  std::set<std::string> others;
  for (const Node* other : is_index_variable(node) ? sites.around(node) : std::vector<const Node*>()) {
    if (others.size() < most_others && is_index_variable(*other) && other->text != node.text &&
        others.insert(other->text).second)
      sites.rename(node, other->text);
  }
  if (node.kind != Kind::subscript) return;
  const Node& index = *node.children[1];
  // A lone literal is a constant, and a slice has no one index.
  if (index.is_expanded || index.is({Kind::number, Kind::character, Kind::string, Kind::list, Kind::other}))
    return;
  // Where the index is itself a sum, changing the sum's own number says more.
  for (const char* shift : {" + 1", " - 1"}) sites.replace(index, sites.text(index) + shift, 1);
  if (node.parent->kind != Kind::subscript || !node.is_first()) return;
  const Node& second = *node.parent->children[1];
  if (!second.is_expanded)
    sites.replace({index.begin, second.end}, sites.text(second) + "][" + sites.text(index));
}

void drop_condition(Sites& sites, const Node& node) {
  // True in every language, with no header.
  if (node.role == Role::condition &&
      (node.parent->kind == Kind::branch || (sites.tree.is_python() && node.parent->kind != Kind::loop)))
    sites.replace(node, "1 == 1", 2);
  if (!joins_tests(node)) return;
  sites.replace(node, sites.text(*node.children[0]), 1);
  // In a chain, that would drop several at once.
  if (node.children[0]->text != node.text) sites.replace(node, sites.text(*node.children[1]), 1);
}

void drop_statement(Sites& sites, const Node& node) {
  if (!node.is_step() || !node.is({Kind::simple, Kind::exit})) return;
  // A variable's first assignment is to Python what a declaration is to C.
  if (std::ranges::any_of(node.all(), [&](const Node* part) {
        return part->declaration == part && part->inside({Kind::comprehension, Kind::simple}) == &node;
      }))
    return;
  sites.keep(sites.removal(node, 1));
}

std::vector<Edit> find_mutants(const source::LexedFile& file) {
  const source::Outline code(file.tokens);
  std::vector<Edit> edits;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const source::Token& token = code[at];
    const bool follows_operand = code[at - 1].kind == source::Token::Kind::name || code.is_number(at - 1) ||
                                 code.is_string(at - 1) || code.is(at - 1, {")", "]"});
    const Position position = code.is_word(at) && code.text(at + 1) == "("    ? Position::called
                              : follows_operand && !code.is(at, {"++", "--"}) ? Position::between
                                                                              : Position::unary;
    for (const auto& [kind, texts] :
         {std::pair{Edit::Kind::operation, slips_of_operator(token.text, position)},
          {Edit::Kind::constant, slips_of_constant(token.text)}}) {
      for (const std::string& other : texts)
        edits.push_back({kind, file.path, token.line, token.offset, token.text.size(), other});
    }
  }
  return edits;
}

}  // namespace gabarito::syntax
