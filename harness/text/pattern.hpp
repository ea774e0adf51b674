#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace gabarito::text {

struct Match {
  std::size_t offset = 0;
  /// The first group is at 0.
  std::vector<std::string> groups;
};

/// A regular expression (RE2) over bytes, which takes linear time on any text. An empty one matches nothing.
class Pattern {
 public:
  Pattern() = default;
  /// Throws std::invalid_argument.
  explicit Pattern(const std::string& expression);

  bool empty() const { return !compiled_; }
  bool is_in(std::string_view text) const;
  std::vector<Match> find_all(std::string_view text) const;
  /// The index of a named group, or `otherwise`.
  std::size_t group(const std::string& name, std::size_t otherwise) const;
  /// `rewrite` may hold \1 and so on.
  std::string replace_all(std::string text, const std::string& rewrite) const;

 private:
  std::shared_ptr<const re2::RE2> compiled_;
};

}  // namespace gabarito::text
