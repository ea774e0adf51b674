#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gabarito::input {

/// Puts some bytes in the span and says how many; 0 means the end.
using Source = std::function<std::size_t(std::span<char>)>;

/// A source of `text`, which must outlive it.
Source source_of(std::string_view text);

/// The characters of a byte stream in UTF-8 or UTF-16. A byte that fits neither is taken as CP1252.
class Decoder {
 public:
  explicit Decoder(Source source);

  std::optional<char32_t> next() {
    if (wide_ == nullptr && begin_ < end_ && static_cast<unsigned char>(buffer_[begin_]) < 0x80) {
      return static_cast<char32_t>(buffer_[begin_++]);
    }
    return decode_next();
  }

  /// The bytes that have come and are not yet decoded; none of UTF-16. It never waits for more.
  std::string_view ahead() const { return {buffer_.data() + begin_, wide_ != nullptr ? 0 : end_ - begin_}; }
  /// Passes over so many of those.
  void skip(std::size_t bytes) { begin_ += bytes; }

  std::size_t bytes_read() const { return dropped_ + begin_; }

 private:
  int peek(std::size_t ahead);
  std::optional<char32_t> decode_next();

  Source source_;
  std::array<char, 4096> buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::size_t dropped_ = 0;
  bool exhausted_ = false;
  /// The name of its UTF-16, if it is in that.
  const char* wide_ = nullptr;
};

/// A character as a message should show it: itself if it is plain ASCII, else like U+00E9.
std::string show(char32_t character);

}  // namespace gabarito::input
