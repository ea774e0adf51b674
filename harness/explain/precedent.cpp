#include "harness/explain/precedent.hpp"

#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::explain {

std::string form_of(const toolchain::Project& project, const syntax::Repair& repair) {
  static const text::Pattern name(R"(\b[A-Za-z_]\w*)");
  static const text::Pattern space(R"(\s+)");
  std::set<std::string> edits;
  for (const syntax::Edit& edit : repair.edits) {
    std::string change = project.file(edit.file).content.substr(edit.offset, edit.length);
    change.append("→").append(edit.replacement);
    edits.insert(space.replace_all(name.replace_all(change, "n"), ""));
  }
  return text::join({edits.begin(), edits.end()}, "\n");
}

}  // namespace gabarito::explain
