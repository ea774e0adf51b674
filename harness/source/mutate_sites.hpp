// What the parts of the mutator share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/source/mutate.hpp"
#include "harness/source/outline.hpp"

namespace gabarito::source {

/// A file's code, and the edits found in it so far.
struct EditSites {
  const process::File& file;
  const Outline& code;
  bool indented;
  std::vector<Edit> edits{};

  std::size_t end_of(std::size_t at) const { return code[at].offset + code.text(at).size(); }

  /// The source from the first token of a span to its last.
  std::string text(Span span) const {
    return file.content.substr(code[span.begin].offset, end_of(span.end - 1) - code[span.begin].offset);
  }

  /// Passes over a span that is empty or is not on one line.
  void replace(Edit::Kind kind, Span span, std::string_view replacement) {
    if (span.begin >= span.end || span.end > code.size()) return;
    const std::string old = text(span);
    if (old == replacement || old.find_first_of("\r\n") != std::string::npos) return;
    const Token& first = code[span.begin];
    edits.push_back({kind, file.path, first.line, first.offset, old.size(), std::string(replacement)});
  }
};

/// Operators, constants, indices and conditions.
void edit_expressions(EditSites& sites);

/// Dropped statements and moved lines.
void edit_statements(EditSites& sites);

}  // namespace gabarito::source
