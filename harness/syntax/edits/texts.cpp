// Repairs of what a program prints and of how it reads.
#include <algorithm>

#include "harness/syntax/edits/sites.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::syntax {
namespace {

std::string as_literal(const std::string& piece) {
  return text::replace_all(text::replace_all(piece, "\n", "\\n"), "\t", "\\t");
}

/// The rewrites of a `printf` format that its usual slips call for.
std::vector<std::string> other_formats(const std::string& literal) {
  static const std::vector<std::pair<text::Pattern, std::string>> rewrites = [] {
    std::vector<std::pair<text::Pattern, std::string>> all{
        {text::Pattern(R"(%[\d.]*([di]))"), R"(%02\1)"},
        {text::Pattern(R"(%[\d.]+([di]))"), R"(%\1)"},
        {text::Pattern(R"re(([^n])"\z)re"), R"(\1\\n")"},
        {text::Pattern(R"(\\n"\z)"), "\""},
        {text::Pattern(R"re(([^ n])"\z)re"), R"(\1 ")"},
        {text::Pattern(R"(%[\d.]*l?f)"), "%d"},
        {text::Pattern(R"(%l*d)"), "%f"},
        {text::Pattern("%c"), "%d"},
    };
    for (const char* decimals : {"0", "1", "2", "3", "4"})
      all.emplace_back(text::Pattern(R"(%[\d.]*(l?f))"), std::string("%.") + decimals + R"(\1)");
    return all;
  }();
  std::vector<std::string> formats;
  formats.reserve(rewrites.size());
  for (const auto& [pattern, rewrite] : rewrites) formats.push_back(pattern.replace_all(literal, rewrite));
  return formats;
}

/// The format with its conversions among other texts; itself if it has not one for each gap.
std::string in_shape(const std::string& literal, const std::vector<std::string>& shape) {
  static const text::Pattern conversion(R"((%[-\d.]*l*[dfgiu]))");
  const std::vector<text::Match> found = conversion.find_all(literal);
  if (found.empty() || found.size() + 1 != shape.size()) return literal;
  std::string format = "\"";
  for (std::size_t index = 0; index < shape.size(); ++index)
    format.append(as_literal(shape[index])).append(index < found.size() ? found[index].groups[0] : "\"");
  return format;
}

void change_scanf(Sites& sites, const Node& call) {
  static const text::Pattern spaced_character(R"re(\A"(?: |\\n)+(%c|%\d*\[[^"]*)"\z)re");
  static const text::Pattern bare_character(R"((\A"|[^ n])%(c|\d*\[))");
  static const text::Pattern stray_text(R"((\A"|%\d*l*[dfisu])[^%"]+)");
  const auto found = std::ranges::find(call.children, Kind::string, &Node::kind);
  if (found == call.children.end()) return;
  const Node& format = **found;
  const std::string literal = sites.text(format);
  if (spaced_character.is_in(literal)) {
    const std::string start = sites.text({call.begin, format.begin});
    sites.replace(call,
                  "(" + start + R"("%*[\r\n]"), )" + start +
                      spaced_character.replace_all(literal, R"("\1")") + sites.text({format.end, call.end}) +
                      ")",
                  0, Cause::skips_spaces);
  }
  sites.replace(format, bare_character.replace_all(literal, R"(\1 %\2)"), 0, Cause::line_break_left);
  if (literal.find_first_of("c[") == std::string::npos)
    sites.replace(format, stray_text.replace_all(literal, R"(\1)"), 0, Cause::format_has_text);
  for (auto target = found + 1; target != call.children.end(); ++target) {
    if ((*target)->is_number()) sites.replace(**target, "&" + sites.text(**target), 0, Cause::no_address);
  }
  for (const auto& [own, other] : {std::pair{"%f", "%lf"}, {"%lf", "%f"}, {"%d", "%f"}})
    sites.replace(format, text::replace_all(literal, own, other), 0, Cause::format_of_other_type);
}

}  // namespace

void change_text(Sites& sites, const Node& node) {
  if (node.kind != Kind::string) return;
  const std::string literal = sites.text(node);
  const std::string& answer = sites.hints.answer;
  if (!answer.empty() && literal.find_first_of("%{") == std::string::npos &&
      node.parent->callee().find("scanf") == std::string::npos)
    sites.replace(node, '"' + answer + (literal.ends_with("\\n\"") ? "\\n\"" : "\""),
                  sites.hints.is_about_form ? 1 : 2);
  for (const auto& [printed, right] : sites.hints.words)
    sites.replace(node, text::replace_all(literal, as_literal(printed), as_literal(right)),
                  sites.hints.is_about_form ? 0 : 2);
  if (node.parent->callee() != "printf" && !node.parent->is(Kind::binary, {"%"})) return;
  for (const Texts& shape : sites.hints.shapes) sites.replace(node, in_shape(literal, shape));
  for (const std::string& format : other_formats(literal)) sites.replace(node, format);
}

void change_read(Sites& sites, const Node& node) {
  const std::string_view name = node.callee();
  const std::string last = node.children.empty() ? "" : sites.text(*node.children.back());
  if (sites.tree.is_python()) {
    if (name == "strip" && node.children.size() == 1)
      sites.replace({node.children[0]->at, node.end}, R"(rstrip("\n"))", 0, Cause::strips_spaces);
  } else if (name == "scanf" || name == "fscanf") {
    change_scanf(sites, node);
  } else if (name == "fgets" || name == "gets") {
    sites.replace(
        node, "(fscanf(" + (name == "gets" ? "stdin" : last) + R"(, "%*1[\n]"), )" + sites.text(node) + ")",
        0, Cause::line_break_left);
  } else if (name == "getline" && node.children[0]->kind == Kind::name && node.children.size() > 1) {
    const Node& stream = *node.children[1];
    sites.replace(stream, text::replace_all(R"(@.peek() == '\n' ? @.ignore() : @)", "@", sites.text(stream)),
                  0, Cause::line_break_left);
  } else if (node.is(Kind::binary, {">>"}) && node.children[0]->text == "cin" &&
             node.children[1]->type == "char") {
    sites.replace(
        node, text::replace_all(R"((std::cin.get(@) && @ == '\n' ? std::cin.get(@) : std::cin))", "@", last),
        0, Cause::skips_spaces);
  }
}

}  // namespace gabarito::syntax
