// An input's clean text, as it is written.
#pragma once

#include <string>
#include <string_view>

namespace gabarito::description {

/// A space is written only once there is something on both sides of it, so an empty list leaves none.
class Writer {
 public:
  struct Mark {
    std::size_t size = 0;
    bool owes_space = false;
  };

  bool starts_line() const { return text_.empty() || text_.back() == '\n'; }
  bool owes_space() const { return owes_space_; }
  void space() { owes_space_ = !starts_line(); }

  void put(std::string_view piece) {
    if (piece.empty()) return;
    if (owes_space_) text_ += ' ';
    owes_space_ = false;
    text_ += piece;
  }

  /// Between the rounds of a list.
  void separate(std::string_view separator) { separator == " " ? space() : put(separator); }

  void end_line() {
    owes_space_ = false;
    text_ += '\n';
  }

  Mark mark() const { return {text_.size(), owes_space_}; }
  void rewind(Mark mark) {
    text_.resize(mark.size);
    owes_space_ = mark.owes_space;
  }
  /// Without the space that was owed then.
  std::string since(Mark mark) const {
    return text_.size() == mark.size ? "" : text_.substr(mark.size + (mark.owes_space ? 1 : 0));
  }

  const std::string& text() const { return text_; }

 private:
  std::string text_;
  bool owes_space_ = false;
};

}  // namespace gabarito::description
