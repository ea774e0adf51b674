#include "engine/text/decoder.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <cstring>
#include <utility>

namespace gabarito::input {

Source source_of(std::string_view text) {
  return [text](std::span<char> room) mutable {
    const std::size_t size = text.copy(room.data(), room.size());
    text.remove_prefix(size);
    return size;
  };
}

Decoder::Decoder(Source source) : source_(std::move(source)) {
  const int first = peek(0);
  const int second = peek(1);
  // Without a byte order mark, UTF-16 gives itself away by the zero half of its first character.
  big_endian_ = (first == 0xFE && second == 0xFF) || (first == 0 && second > 0);
  wide_ = big_endian_ || (first == 0xFF && second == 0xFE) || (first > 0 && second == 0);
}

/// The byte `ahead` places on, or -1 past the end.
int Decoder::peek(std::size_t ahead) {
  while (begin_ + ahead >= end_ && !exhausted_) {
    std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
    dropped_ += begin_;
    end_ -= std::exchange(begin_, 0);
    const std::size_t size = source_(std::span(buffer_).subspan(end_));
    exhausted_ = size == 0;
    end_ += size;
  }
  return begin_ + ahead < end_ ? static_cast<unsigned char>(buffer_[begin_ + ahead]) : -1;
}

std::optional<char32_t> Decoder::next_utf8() {
  const int lead = peek(0);
  if (lead < 0) return std::nullopt;
  const std::size_t length = lead < 0xC2 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF5 ? 4 : 1;
  int character = lead & (0xFF >> (length + 1));
  std::size_t taken = 1;
  for (; taken < length && (peek(taken) & 0xC0) == 0x80; ++taken) {
    character = character << 6 | (peek(taken) & 0x3F);
  }
  const bool whole = taken == length && character >= 0x80;
  begin_ += whole ? length : 1;
  return static_cast<char32_t>(whole ? character : lead);
}

/// Surrogates come out one by one: no game gives them a meaning.
std::optional<char32_t> Decoder::next_utf16() {
  const int first = peek(0);
  const int second = peek(1);
  if (first < 0) return std::nullopt;
  if (second < 0) {
    ++begin_;
    return U'\uFFFD';
  }
  begin_ += 2;
  return static_cast<char32_t>(big_endian_ ? first << 8 | second : second << 8 | first);
}

std::string show(char32_t character) {
  if (character > U' ' && character < 0x7F) return {static_cast<char>(character)};
  return fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
}

}  // namespace gabarito::input
