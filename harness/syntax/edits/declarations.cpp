// Repairs of how a variable of C is declared.
#include <algorithm>

#include "harness/syntax/edits/sites.hpp"
#include "harness/text/pattern.hpp"

namespace gabarito::syntax {
namespace {

using Variables = std::vector<const Node*>;

/// One that is declared with others gets a declaration of its own.
std::optional<Edit> retyped(Sites& sites, const Node& variable, const std::string& type) {
  const Variables& all = variable.parent->children;
  const auto own = std::ranges::find(all, &variable);
  const bool shares_type = variable.begin == variable.at && own != all.begin();
  const bool lends_type =
      own + 1 != all.end() && own[1]->kind == Kind::variable && own[1]->begin == own[1]->at;
  const Span span{shares_type ? own[-1]->end : variable.begin, lends_type ? own[1]->begin : variable.end};
  sites.site = &variable;
  std::optional<Edit> edit =
      sites.edit_of(span, (shares_type ? "; " : "") + type + " " + sites.text({variable.at, variable.end}) +
                              (lends_type ? "; " + variable.type + " " : ""));
  if (edit) edit->line = sites.tree.line_at(variable.at);
  return edit;
}

/// Makes the conversions that read or print the variables fit their new type.
void fit_formats(Sites& sites, const Variables& variables, const std::string& type,
                 std::vector<Edit>& edits) {
  static const text::Pattern conversion(R"((%[-+ \d.]*)(l*[a-zA-Z\[]))");
  for (const Node& call : sites.tree.nodes) {
    const bool reads = call.callee() == "scanf";
    if ((!reads && call.callee() != "printf") || call.children.size() < 2 ||
        call.children[1]->kind != Kind::string)
      continue;
    sites.site = call.children[1];
    std::size_t next = 2;
    for (const text::Match& match : conversion.find_all(sites.text(*sites.site))) {
      if (next == call.children.size()) break;
      const bool is_ours = std::ranges::any_of(variables_in(*call.children[next++]), [&](const Node* use) {
        return std::ranges::count(variables, use->declaration) > 0;
      });
      const std::string& own = match.groups[1];
      const bool is_whole = own.ends_with('d') || own.ends_with('i');
      const std::string other = type == "long long" ? (is_whole ? "lld" : own)
                                : reads             ? "lf"
                                : is_whole          ? ".0f"
                                                    : own;
      const std::size_t at = sites.site->begin + match.offset + match.groups[0].size();
      if (const std::optional<Edit> edit =
              is_ours ? sites.edit_of({at, at + own.size()}, other) : std::nullopt)
        edits.push_back(*edit);
    }
  }
}

bool is_summed_or_divided(const Tree& tree, const Node& variable) {
  const auto divides = [](const Node* part) { return part->is(Kind::binary, {"/", "*"}); };
  return std::ranges::any_of(variable.all(), divides) ||
         std::ranges::any_of(tree.nodes, [&](const Node& use) {
           const Node& outer = *(use.parent != nullptr ? use.parent : &use);
           return use.declaration == &variable && use.is_first() &&
                  (outer.is(Kind::assignment, {"+=", "*="}) || outer.is(Kind::binary, {"/"}) ||
                   (outer.kind == Kind::assignment && outer.children.back()->kind == Kind::binary));
         });
}

}  // namespace

void give_first_value(Sites& sites, const Node& node) {
  if (node.kind != Kind::variable || sites.tree.is_python() || !node.is_number() || !node.children.empty() ||
      node.parent->kind != Kind::declaration || !node.parent->is_in_block())
    return;
  for (const char* value : {" = 0", " = 1"}) sites.replace({node.end, node.end}, value);
}

void change_size(Sites& sites, const Node& node) {
  const Tree& tree = sites.tree;
  if (node.role != Role::size) return;
  const bool is_used_where_it_fails = std::ranges::any_of(tree.nodes, [&](const Node& use) {
    return use.text == node.parent->text &&
           std::ranges::count(sites.hints.error_lines, tree.line_of(use)) > 0;
  });
  sites.replace(node, sites.text(node) + " + 1", is_used_where_it_fails ? -2 : 1);
  if (is_used_where_it_fails) sites.replace(node, "100 * " + sites.text(node), 0);
}

std::vector<Repair> other_types(Sites& sites) {
  std::vector<Repair> repairs;
  sites.kind = Edit::Kind::operation;
  for (const auto& [narrow, wide] :
       {std::pair<std::string, std::string>{"int", "double"}, {"int", "long long"}, {"float", "double"}}) {
    Variables all;
    Repair together{{}, 1};
    for (const Node& node : sites.tree.nodes) {
      if (node.kind != Kind::variable || node.type != narrow || node.is_expanded) continue;
      all.push_back(&node);
      sites.site = &node;
      const auto whole = sites.text({node.begin, node.at}).starts_with(narrow + " ")
                             ? sites.edit_of({node.begin, node.begin + narrow.size()}, wide)
                             : std::nullopt;
      if (whole) together.edits.push_back(*whole);
      const std::optional<Edit> edit = node.role == Role::parameter ? whole : retyped(sites, node, wide);
      if (!edit) continue;
      repairs.push_back(
          {{*edit},
           is_summed_or_divided(sites.tree, node) ? (wide == "double" && narrow == "int" ? 0 : 1) : 2});
      fit_formats(sites, {&node}, wide, repairs.back().edits);
    }
    fit_formats(sites, all, wide, together.edits);
    if (all.size() > 1 && !together.edits.empty()) repairs.insert(repairs.begin(), std::move(together));
  }
  return repairs;
}

}  // namespace gabarito::syntax
