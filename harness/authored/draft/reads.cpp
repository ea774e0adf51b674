// A description from the statements with which a solution reads its input.
#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "harness/authored/draft/read_calls.hpp"
#include "harness/text/ascii.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace drafting {
namespace {

using Items = std::vector<ReadItem>;
using Nodes = std::vector<const Node*>;
using Block = ReadItem::Block;

Nodes statements_in(const Node* body) {
  if (body == nullptr) return {};
  return body->kind == Kind::block ? body->children : Nodes{body};
}

bool leaves(const Node* body) {
  return std::ranges::any_of(statements_in(body),
                             [](const Node* one) { return one->is(Kind::exit, {"break", "return"}); });
}

class ReadWalker {
 public:
  explicit ReadWalker(const std::vector<syntax::Tree>& files) : solution_{files} {}

  Draft draft() {
    Items items;
    for (const syntax::Tree& file : solution_.files) {
      if (file.is_python()) append(items, walk(file.nodes.front().children));
    }
    if (const Node* entry = items.empty() ? body_of("main") : nullptr) items = walk({entry});
    return write(items);
  }

 private:
  static void append(Items& items, Items more) { std::ranges::move(more, std::back_inserter(items)); }

  const Node* body_of(const std::string& function) const {
    for (const Node* node : solution_.named(function)) {
      if (node->kind == Kind::function && node->part(Role::body) != nullptr) return node->part(Role::body);
    }
    return nullptr;
  }

  /// A number or a text, without its quotes.
  std::optional<std::string> literal_of(const Node& node) const {
    std::string text = solution_.text(node);
    if (node.kind == Kind::number || (node.is(Kind::unary, {"-"}) && node.children[0]->kind == Kind::number))
      return text;
    const bool is_plain = node.is({Kind::string, Kind::character}) && text.size() > 2 &&
                          text.front() == text.back() && text.find('\\') == std::string::npos;
    return is_plain ? std::optional(text.substr(1, text.size() - 2)) : std::nullopt;
  }

  /// The literal with which a use of a variable is compared for equality, or null.
  const Node* compared_with(const Node& use) const {
    const Node& own =
        use.is_first() && (use.parent->kind == Kind::subscript || use.parent->is(Kind::member, {"equals"}))
            ? *use.parent
            : use;
    const Node& test = *own.parent;
    if (!test.is(Kind::binary, {"==", "!="}) && test.callee() != "strcmp" && test.callee() != "equals")
      return nullptr;
    const auto literal =
        std::ranges::find_if(test.children, [&](const Node* part) { return literal_of(*part).has_value(); });
    return literal == test.children.end() ? nullptr : *literal;
  }

  std::optional<std::string> compared_in(const Node* test, const std::string& variable) const {
    for (const Node* use : test != nullptr ? test->all() : Nodes()) {
      if (const Node* literal = use->text == variable ? compared_with(*use) : nullptr)
        return literal_of(*literal);
    }
    return std::nullopt;
  }

  std::optional<ReadItem> read_by(const Node* code) {
    std::optional<ReadItem> item =
        code == nullptr ? std::nullopt : solution_.read_by(*code, integers_.empty() ? "3" : integers_.back());
    for (const ReadValue& value : item ? item->values : std::vector<ReadValue>()) {
      if (value.type == ReadValue::Type::integer && value.count.empty()) integers_.push_back(value.variable);
    }
    return item;
  }

  /// A number, or a variable that was read; otherwise empty.
  std::string count_in(const Node& bound) const {
    if (bound.kind == Kind::number) return bound.text;
    if (bound.kind == Kind::macro || bound.is(Kind::unary, {"--"}) ||
        (bound.is(Kind::binary, {"+"}) && bound.children[1]->text == "1"))
      return bound.children.empty() ? "" : count_in(*bound.children[0]);
    if (!bound.is({Kind::name, Kind::member})) return "";
    if (const auto passed = arguments_.find(bound.declaration); passed != arguments_.end())
      return passed->second;
    if (std::ranges::count(integers_, bound.text) > 0) return bound.text;
    const Node* set = bound.declaration == nullptr || bound.declaration->kind == Kind::variable
                          ? bound.declaration
                          : bound.declaration->parent;
    return set != nullptr && !set->children.empty() && set->children.back()->kind == Kind::number
               ? set->children.back()->text
               : "";
  }

  /// How often a loop or a comprehension runs; empty if that is not known.
  std::string count_of_loop(const Node& loop) const {
    if (const Node* range = loop.part(Role::value)) {
      const bool counts = range->callee() == "range" &&
                          (range->children.size() == 2 ||
                           (range->children.size() == 3 && range->children[1]->is(Kind::number, {"0", "1"})));
      return counts ? count_in(*range->children.back()) : "";
    }
    const Node* test = loop.part(Role::condition);
    if (test == nullptr) return "";
    if (test->is(Kind::binary, {"<", "<="})) return count_in(*test->children[1]);
    if (const Node* start = test->is(Kind::binary, {">", ">="}) ? loop.part(Role::start) : nullptr)
      return count_in(*start->all().back());
    const Node& first = test->is(Kind::binary, {">"}) ? *test->children[0] : *test;
    return first.is(Kind::unary, {"--"}) ? count_in(first) : "";
  }

  std::optional<std::string> sentinel_of(const Node& loop, const std::string& variable) const {
    Nodes tests{loop.part(Role::condition)};
    for (const Node* inner : statements_in(loop.part(Role::body))) {
      if (inner->kind == Kind::branch && leaves(inner->part(Role::body)))
        tests.push_back(inner->part(Role::condition));
    }
    for (const Node* test : tests) {
      if (auto literal = compared_in(test, variable)) return literal;
      for (const Node* use : test != nullptr ? test->all() : Nodes()) {
        const Node& outer = *use->parent;
        if (!use->is(Kind::name, {variable})) continue;
        if (outer.is(Kind::binary, {">=", "<", ">", "<="}) && outer.children[1]->text == "0")
          return outer.text == ">=" || outer.text == "<" ? "-1" : "0";
        if (use == test || outer.is(Kind::unary, {"!", "not"}) || outer.is(Kind::binary, {"&&", "and"}))
          return "0";
      }
    }
    return std::nullopt;
  }

  void add_loop(const Node& loop, Items& items) {
    std::string count = count_of_loop(loop);
    const Nodes statements = statements_in(loop.part(Role::body));
    const Node* range = loop.part(Role::value);
    Items body;
    if (range != nullptr && range->text == "stdin" && loop.part(Role::target) != nullptr) {
      const std::string line = variable_in(*loop.part(Role::target));
      const Nodes uses = solution_.named(line);
      const auto use = std::ranges::find_if(
          uses, [&](const Node* one) { return one->step() != &loop && loop.holds(*one); });
      const bool is_kept = use != uses.end() && (*use)->inside({Kind::assignment}) != nullptr;
      body.push_back(solution_.line_in(is_kept ? *(*use)->step() : *range,
                                       is_kept ? receivers_of(**use) : std::vector{line}, "3"));
    } else if (range != nullptr && range->callee() == "range" && read_by(range)) {
      count = "n";
      items.push_back({{{count}}});
    } else if (const std::optional<ReadItem> item =
                   read_by(range != nullptr ? range : loop.part(Role::condition))) {
      (range != nullptr ? items : body).push_back(*item);
    }
    append(body, walk(statements));
    if (body.empty()) return;
    const ReadValue* only = body.size() == 1 && body[0].values.size() == 1 && body[0].values[0].is_loose
                                ? body[0].values.data()
                                : nullptr;
    if (only != nullptr && !count.empty() && only->type <= ReadValue::Type::real)
      return items.push_back(
          {.values = {{only->variable, only->type, count}}, .guesses = {{"draft.read-list"}}});
    if (!count.empty()) return items.push_back({{}, Block::repeat, count, body});
    if (!body[0].values.empty() && body[0].values[0].type == ReadValue::Type::character &&
        mentions(loop, {"getchar", "getc", "fgetc", "get"}))
      return items.push_back(
          {.values = {{"text", ReadValue::Type::line}}, .guesses = {{"draft.read-characters"}}});
    // A read just before the loop, which the loop repeats at its end, is the first line of each round.
    if (!items.empty() && !items.back().values.empty() && !body.back().values.empty() &&
        items.back().values[0].variable == body.back().values[0].variable) {
      items.pop_back();
      std::rotate(body.begin(), body.end() - 1, body.end());
    }
    const std::vector<ReadValue> first =
        body[0].block == Block::either ? std::vector{body[0].body[0].values[0]} : body[0].values;
    const auto sentinel = first.empty() ? std::nullopt : sentinel_of(loop, first[0].variable);
    items.push_back(
        {{},
         Block::repeat,
         "",
         body,
         {sentinel ? Message{"draft.sentinel", {{"line", *sentinel}}} : Message{"draft.until-end"}}});
    if (sentinel) items.push_back({std::vector(first.size(), ReadValue{.variable = "", .fixed = *sentinel})});
  }

  /// The statements under each literal that an `if` or a `switch` compares the variable with.
  std::vector<std::pair<std::string, Nodes>> branches_of(const Node& statement,
                                                         const std::string& variable) const {
    std::vector<std::pair<std::string, Nodes>> branches;
    if (const Node* value = statement.kind == Kind::choice ? statement.part(Role::value) : nullptr;
        value != nullptr && variable_in(*value) == variable) {
      // In Java a label holds its statements.
      for (const Node* inner : statement.children.back()->kind == Kind::block
                                   ? statement.children.back()->children
                                   : statement.children) {
        const auto label = inner->kind == Kind::label && !inner->children.empty()
                               ? literal_of(*inner->children[0])
                               : std::nullopt;
        if (label) branches.emplace_back(*label, Nodes());
        if (!branches.empty() && (label || inner->kind != Kind::label))
          branches.back().second.push_back(inner);
      }
    }
    for (const Node* branch = &statement; branch != nullptr && branch->kind == Kind::branch;
         branch = branch->part(Role::otherwise)) {
      const Node* test = branch->part(Role::condition);
      const auto literal = compared_in(test, variable);
      if (literal && test->text != "!=" && !leaves(branch->part(Role::body)))
        branches.emplace_back(*literal, statements_in(branch->part(Role::body)));
    }
    return branches;
  }

  /// Makes commands of a value that decides what is read next. Returns the statements that it has described.
  std::set<const Node*> add_commands(std::span<const Node* const> rest, Items& items) {
    const ReadValue command = items.back().values[0];
    Items choices;
    std::set<const Node*> described;
    bool reads = false;
    for (const Node* statement : rest) {
      for (const auto& [word, statements] : branches_of(*statement, command.variable)) {
        Items lines = walk(statements);
        reads = reads || !lines.empty();
        if (!command.is_loose || lines.empty() || lines[0].values.empty())
          lines.insert(lines.begin(), ReadItem{});
        lines[0].values.insert(lines[0].values.begin(), {.variable = command.variable, .fixed = word});
        choices.push_back({{}, choices.empty() ? Block::either : Block::another, "", lines});
        described.insert(statement);
      }
    }
    if (!reads || choices.size() < 2) return {};
    choices[0].guesses = {{"draft.commands"}};
    items.pop_back();
    append(items, std::move(choices));
    return described;
  }

  void add_calls(const Node* code, Items& items) {
    constexpr int most_calls = 500;
    for (const Node* call : code != nullptr ? code->all() : Nodes()) {
      const Node* body =
          call->kind == Kind::call && call->children[0]->is_own ? body_of(call->children[0]->text) : nullptr;
      if (body == nullptr || ++calls_ > most_calls || !entered_.insert(body).second) continue;
      for (std::size_t index = 1; const Node* parameter : body->parent->children) {
        if (parameter->role == Role::parameter && parameter->text != "self" && index < call->children.size())
          arguments_[parameter] = count_in(*call->children[index++]);
      }
      append(items, walk({body}));
      entered_.erase(body);
    }
  }

  Items walk(const Nodes& statements) {
    Items items;
    std::set<const Node*> described;
    for (std::size_t index = 0; index < statements.size(); ++index) {
      const Node& statement = *statements[index];
      if (described.contains(&statement) || statement.is({Kind::function, Kind::record}) ||
          statement.kind > Kind::empty || ++steps_ > most_steps)
        continue;
      if (statement.kind == Kind::loop) {
        append(items, walk(statements_in(statement.part(Role::start))));
        add_loop(statement, items);
        continue;
      }
      const Node* code = statement.kind >= Kind::declaration ? &statement : statement.part(Role::condition);
      if (const std::optional<ReadItem> item = read_by(code)) {
        std::string rounds;
        for (const Node* part : code->all())
          rounds = part->kind == Kind::comprehension && rounds.empty() ? count_of_loop(*part) : rounds;
        items.push_back(rounds.empty() ? *item : ReadItem{{}, Block::repeat, rounds, {*item}});
        if (items.back().values.size() == 1)
          described.merge(add_commands(std::span(statements).subspan(index + 1), items));
      }
      add_calls(code, items);
      Items inner = walk(statement.children);
      if (!inner.empty() && statement.is({Kind::branch, Kind::choice}) &&
          (code == nullptr || !mentions(*code, {"__name__"})))
        inner[0].guesses.push_back(
            {"draft.read-sometimes",
             {{"line", std::to_string(solution_.file_of(statement).line_of(statement))}}});
      append(items, std::move(inner));
    }
    return items;
  }

  static bool counts_in(const Items& items, const std::string& variable) {
    return std::ranges::any_of(items, [&](const ReadItem& item) {
      return item.count == variable || std::ranges::count(item.values, variable, &ReadValue::count) > 0 ||
             counts_in(item.body, variable);
    });
  }

  /// The bounds are small and positive, as nearly any statement allows.
  std::string type_of(const ReadValue& value, bool counts) const {
    static constexpr std::array types{"int 1..100", "real 0.1..10.0", "word 1..10",
                                      "/[a-z][a-z ]{0,18}[a-z]/", "word 1..1"};
    std::set<std::string> choices;
    for (const Node* use : value.type > ReadValue::Type::real ? solution_.named(value.variable) : Nodes()) {
      const Node* literal = compared_with(*use);
      if (literal != nullptr && literal->is({Kind::string, Kind::character}))
        choices.insert(quoted_text(*literal_of(*literal)));
    }
    if (choices.size() > 1) return text::join({choices.begin(), choices.end()}, " | ");
    return counts && value.type == ReadValue::Type::integer ? "int 1..10"
                                                            : types.at(static_cast<std::size_t>(value.type));
  }

  /// `names` has the description's name for each variable that is in reach.
  Draft write(const Items& items, std::map<std::string, std::string> names = {}) {
    static const std::set<std::string> reserved{"int", "real", "word", "line",   "repeat",   "either",
                                                "or",  "and",  "not",  "where",  "len",      "sum",
                                                "min", "max",  "abs",  "sorted", "distinct", "_"};
    const auto name_of = [&](const std::string& count, const char* otherwise) -> std::string {
      return names.contains(count)                        ? names.at(count)
             : !count.empty() && text::is_digit(count[0]) ? count
                                                          : otherwise;
    };
    Draft draft;
    for (const ReadItem& item : items) {
      std::vector<std::string> parts;
      for (const ReadValue& value : item.values) {
        if (!value.fixed.empty()) {
          parts.push_back(quoted_text(value.fixed));
          continue;
        }
        std::string name = value.variable;
        for (int more = 2; reserved.contains(name) || !taken_.insert(name).second; ++more)
          name = value.variable + std::to_string(more);
        const std::string count = value.count.empty() ? "" : "[" + name_of(value.count, "3") + "]";
        parts.push_back(name + count + ": " +
                        type_of(value, count.empty() && counts_in(items, value.variable)));
        if (count.empty() && value.type == ReadValue::Type::integer) names[value.variable] = name;
      }
      draft.push_back({item.block == Block::repeat   ? "repeat " + name_of(item.count, "1..10")
                       : item.block == Block::none   ? text::join(parts, ", ")
                       : item.block == Block::either ? "either"
                                                     : "or",
                       item.guesses});
      append_block(draft, write(item.body, names));
    }
    return draft;
  }

  /// A branch that turns out to be no command is walked twice, and so may those inside it be.
  static constexpr int most_steps = 100'000;

  SolutionCode solution_;
  std::set<const Node*> entered_;
  int calls_ = 0;
  int steps_ = 0;
  /// The count that was passed to each parameter, if any.
  std::map<const Node*, std::string> arguments_;
  /// The variables that were read as whole numbers, in that order.
  std::vector<std::string> integers_;
  std::set<std::string> taken_;
};

}  // namespace
}  // namespace drafting

Draft draft_from_reads(const std::vector<syntax::Tree>& files) { return drafting::ReadWalker(files).draft(); }

}  // namespace gabarito::authored
