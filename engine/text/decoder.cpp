#include "engine/text/decoder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <utility>

#include "engine/text/encoding.hpp"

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
  if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0)) wide_ = "UTF-16BE";
  if ((first == 0xFF && second == 0xFE) || (first > 0 && second == 0)) wide_ = "UTF-16LE";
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

std::optional<char32_t> Decoder::decode_next() {
  constexpr std::size_t longest = 4;
  const std::size_t unit = wide_ != nullptr ? 2 : 1;
  // It waits for no byte that a whole character can do without.
  for (std::size_t size = unit; size <= longest && peek(size - 1) >= 0; size += unit) {
    std::string_view bytes(buffer_.data() + begin_, size);
    const std::u32string whole = take_characters(bytes, wide_ != nullptr ? wide_ : "UTF-8", 1);
    if (whole.empty()) continue;
    begin_ += size;
    return whole.front();
  }
  if (peek(0) < 0) return std::nullopt;
  if (wide_ == nullptr) return from_windows(buffer_[begin_++]);
  begin_ = std::min(end_, begin_ + unit);
  return U'\uFFFD';
}

std::string show(char32_t character) {
  if (character > U' ' && character < 0x7F) return {static_cast<char>(character)};
  return fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
}

}  // namespace gabarito::input
