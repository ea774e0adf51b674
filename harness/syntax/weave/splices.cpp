#include "harness/syntax/weave/splices.hpp"

namespace gabarito::syntax {

void Splices::wrap(Span span, std::string before, std::string after) {
  texts_.emplace(std::tuple(span.begin, true, SIZE_MAX - span.end), std::move(before));
  const std::tuple closing(span.end, false, SIZE_MAX - 1 - span.begin);
  texts_.emplace_hint(texts_.lower_bound(closing), closing, std::move(after));
}

void Splices::put_before(Span span, std::string text) {
  texts_.emplace(std::tuple(span.begin, true, 0), std::move(text));
}

void Splices::put_after(Span span, std::string text) {
  const std::tuple closing(span.end, false, SIZE_MAX - 1 - span.begin);
  texts_.emplace(closing, std::move(text));
}

std::string Splices::apply(std::string_view content) const {
  std::string result;
  std::size_t copied = 0;
  for (const auto& [where, text] : texts_) {
    const std::size_t offset = std::get<0>(where);
    result.append(content.substr(copied, offset - copied)).append(text);
    copied = offset;
  }
  return result.append(content.substr(copied));
}

void keep_streams_together(const Node& node, Splices& splices) {
  if (node.callee() == "sync_with_stdio" && node.children.size() > 1)
    splices.wrap(*node.children[1], "1 || ", "");
}

}  // namespace gabarito::syntax
