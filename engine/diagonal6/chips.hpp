#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gabarito::diagonal6 {

inline constexpr std::size_t player_count = 4;
inline constexpr std::size_t tower_count = 6;
inline constexpr std::size_t tower_capacity = 6;
inline constexpr std::size_t coloured_per_hand = 11;
inline constexpr std::size_t blacks_per_hand = 2;
inline constexpr std::size_t hand_size = coloured_per_hand + blacks_per_hand;
inline constexpr std::size_t deal_size = player_count * hand_size;

/// The players' colours stand in the order of their turns.
enum class Colour : std::uint8_t { blue, red, purple, white, black };
inline constexpr std::array player_colours{Colour::blue, Colour::red, Colour::purple, Colour::white};
inline constexpr std::string_view colour_letters = "AVRBP";

constexpr std::size_t index_of(Colour colour) { return static_cast<std::size_t>(colour); }
constexpr char letter(Colour colour) { return colour_letters[index_of(colour)]; }

/// Players and towers count from 0 here, and from 1 in every text.
struct Chip {
  std::uint8_t player = 0;
  Colour colour = Colour::blue;
  std::uint8_t tower = 0;
  bool operator==(const Chip&) const = default;
  constexpr bool is_black() const { return colour == Colour::black; }
};

/// The records of a file, in order.
using Deal = std::array<Chip, deal_size>;

/// A short sequence that needs no allocation.
template <class T, std::size_t Room>
class Pile {
 public:
  std::size_t size() const { return end_ - begin_; }
  bool empty() const { return begin_ == end_; }
  const T* begin() const { return items_.data() + begin_; }
  const T* end() const { return items_.data() + end_; }
  T operator[](std::size_t index) const { return items_[begin_ + index]; }
  T front() const { return items_[begin_]; }
  T back() const { return items_[end_ - 1U]; }

  void push_back(T item) {
    assert(end_ < Room);
    items_[end_++] = item;
  }
  T pop_front() { return items_[begin_++]; }
  T pop_back() { return items_[--end_]; }

  bool operator==(const Pile& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

 private:
  std::array<T, Room> items_{};
  std::uint8_t begin_ = 0;
  std::uint8_t end_ = 0;
};

/// The types have room for a whole deal: it is the rules that keep a hand to 13 and a tower to 6.
using Hand = Pile<Chip, deal_size>;
using Hands = std::array<Hand, player_count>;
/// From the base up.
using Tower = Pile<Colour, deal_size>;
using Towers = std::array<Tower, tower_count>;

/// By colour.
using Points = std::array<int, player_count>;

struct Outcome {
  /// By player number.
  Hands hands{};
  Towers towers{};
  Points points{};
  /// In the order of turns.
  Pile<Colour, player_count> winners{};
  bool operator==(const Outcome&) const = default;
};

}  // namespace gabarito::diagonal6
