#include "engine/text/scan.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/text/scan.cpp"
#include <hwy/foreach_target.h>
// This must come after foreach_target.h.
#include <hwy/highway.h>

#ifndef GABARITO_SCAN_SHAPES
#define GABARITO_SCAN_SHAPES
namespace gabarito::input {
namespace {

constexpr std::size_t window = 16;
constexpr std::size_t longest_line = 12;

/// The sixteen shapes of a line, in which each of four numbers has one digit or two.
struct Shapes {
  /// By a bit for each byte that ends a number; 0 for a line of no shape.
  std::array<std::uint8_t, std::size_t{2} << longest_line> by_ends{};
  /// By shape: where the tens and the units of each number are. An index with its top bit set gives 0.
  std::array<std::array<std::uint8_t, window>, 17> digits{};
};

constexpr Shapes make_shapes() {
  Shapes shapes;
  for (std::uint8_t shape = 1; shape <= 16; ++shape) {
    std::array<std::uint8_t, window>& digits = shapes.digits[shape];
    digits.fill(0x80);
    std::size_t ends = 0;
    std::uint8_t place = 0;
    for (std::size_t number = 0; number < 4; ++number) {
      if ((shape >> number & 1) != 0) digits[2 * number] = place++;
      digits[2 * number + 1] = place++;
      ends |= std::size_t{1} << place++;
    }
    shapes.by_ends[ends] = shape;
  }
  return shapes;
}

[[maybe_unused]] constexpr Shapes line_shapes = make_shapes();

}  // namespace
}  // namespace gabarito::input
#endif

HWY_BEFORE_NAMESPACE();
namespace gabarito::input::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR || __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__

std::size_t quartets_kernel(std::string_view& /*text*/, std::span<Quartet> /*quartets*/) { return 0; }

#else

using Window = hn::FixedTag<std::uint8_t, window>;

HWY_INLINE std::uint32_t places_of(char wanted, hn::Vec<Window> bytes) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(Window(), hn::Eq(bytes, hn::Set(Window(), static_cast<std::uint8_t>(wanted))),
                    bits.data());
  return std::bit_cast<std::uint16_t>(std::array{bits[0], bits[1]});
}

/// Where the spaces and the line end are tells the shape of a line, and the shape tells how to shuffle its
/// digits into pairs. So no branch depends on the widths of the numbers, which cannot be predicted.
std::size_t quartets_kernel(std::string_view& text, std::span<Quartet> quartets) {
  const Window d;
  const hn::Repartition<std::uint16_t, Window> pairs;
  std::string_view rest = text;
  std::size_t count = 0;
  for (; count < quartets.size() && rest.size() >= window; ++count) {
    const auto bytes = hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(rest.data()));
    const std::uint32_t breaks = places_of('\n', bytes) | 1U << longest_line;
    const std::uint32_t line = breaks ^ (breaks - 1);
    const std::uint32_t spaces = places_of(' ', bytes);
    const std::uint8_t shape = line_shapes.by_ends[(spaces | breaks) & line];
    const auto digits = hn::TableLookupBytesOr0(hn::Sub(bytes, hn::Set(d, '0')),
                                                hn::LoadU(d, line_shapes.digits[shape].data()));
    if (shape == 0 || !hn::AllTrue(d, hn::Eq(hn::Min(digits, hn::Set(d, 9)), digits))) break;
    // With the tens in the low byte, this product has ten times them plus the units in its high byte.
    const auto numbers = hn::ShiftRight<8>(hn::Mul(hn::BitCast(pairs, digits), hn::Set(pairs, 10 << 8 | 1)));
    const hn::Half<decltype(pairs)> four;
    hn::StoreU(hn::LowerHalf(four, numbers), four, quartets[count].data());
    rest.remove_prefix(static_cast<std::size_t>(std::countr_zero(breaks)) + 1);
  }
  text = rest;
  return count;
}

#endif

bool digits_kernel(const std::uint8_t* text, const Form& form, int* counts) {
  const hn::CappedTag<std::uint8_t, Form::length> d;
  std::array<std::size_t, Form::highest_digit> found{};
  auto excess = hn::Zero(d);
  for (std::size_t place = 0; place < Form::length; place += hn::Lanes(d)) {
    const auto values = hn::Xor(hn::LoadU(d, text + place), hn::LoadU(d, &form.blank[place]));
    excess = hn::Or(excess, hn::SaturatedSub(values, hn::LoadU(d, &form.leeway[place])));
#pragma GCC unroll 6
    for (std::size_t index = 0; index < Form::highest_digit; ++index) {
      found[index] += hn::CountTrue(d, hn::Eq(values, hn::Set(d, static_cast<std::uint8_t>(index + 1))));
    }
  }
#pragma GCC unroll 6
  for (std::size_t index = 0; index < Form::highest_digit; ++index)
    counts[index] = static_cast<int>(found[index]);
  return hn::AllTrue(d, hn::Eq(excess, hn::Zero(d)));
}

}  // namespace gabarito::input::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gabarito::input {

HWY_EXPORT(quartets_kernel);
HWY_EXPORT(digits_kernel);

std::size_t scan_quartets(std::string_view& text, std::span<Quartet> quartets) {
  return HWY_DYNAMIC_DISPATCH(quartets_kernel)(text, quartets);
}

bool count_digits(std::string_view text, const Form& form, std::span<int, Form::highest_digit> counts) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  return text.size() == Form::length && HWY_DYNAMIC_DISPATCH(digits_kernel)(bytes, form, counts.data());
}

}  // namespace gabarito::input
#endif
