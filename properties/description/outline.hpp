// A case's choices in a row, and the edits that shrinking and mutation share.
#pragma once

#include <map>

#include "properties/description/program.hpp"

namespace gabarito::description {

/// Its own copy of the choices. An index is a place in the order of the text, and edits of counts must come
/// last, as they move the nodes inside.
class Outline {
 public:
  explicit Outline(Node root);
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;

  const Node& root() const { return root_; }
  std::size_t size() const { return nodes_.size(); }
  Node& operator[](std::size_t index) const { return *nodes_[index]; }
  std::vector<std::size_t> of_kind(Kind kind) const;

  /// The nodes that an exact count was worked out from.
  const std::vector<std::size_t>& governors(std::size_t index) const;
  /// The runs and repeats whose count was worked out from a node, the last first.
  std::vector<std::size_t> governed_by(std::size_t governor) const;

  /// Takes out some rounds or characters, or doubles them.
  void cut(std::size_t index, std::size_t from, std::size_t count) const;
  void duplicate(std::size_t index, std::size_t from, std::size_t count) const;

 private:
  void add(Node& node, std::map<Slot, std::size_t>& latest);

  Node root_;
  std::vector<Node*> nodes_;
  std::map<std::size_t, std::vector<std::size_t>> governors_;
};

/// The piece of the case's text that each of its choices wrote, in the order of an outline.
std::vector<std::string_view> pieces_of(const Case& whole);

/// The rounds of a repeat, or the characters of a run.
std::size_t length_of(const Node& node);

/// By their numbers and texts, in the order of the text.
bool comes_before(const Node& one, const Node& other);

}  // namespace gabarito::description
