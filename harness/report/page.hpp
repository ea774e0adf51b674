#pragma once

#include <string>
#include <string_view>

#include "harness/data/phrasebook.hpp"
#include "harness/exercise/explanation.hpp"

namespace gabarito::report {

enum class Tone : std::uint8_t { plain, strong, faint, good, bad, doubtful };

/// Text for a terminal, being written. All that is handed to it must already be printable.
class Page {
 public:
  Page(const Phrasebook& phrases, bool colour) : say(phrases), colour_(colour) {}

  std::string toned(std::string_view text, Tone tone) const;

  void line(std::size_t indent, std::string_view text);
  /// Several lines, each as it is.
  void lines(std::size_t indent, std::string_view text);
  /// Prose, broken at spaces. `lead` stands in the indentation of the first line, or pushes that line on.
  void paragraph(std::size_t indent, std::string_view text, std::string_view lead = "",
                 Tone tone = Tone::plain);
  /// At most one empty line in a row.
  void gap();
  /// The message, after a gap.
  void heading(const std::string& key, Tone tone = Tone::strong);
  /// A block that is `singled_out` has an arrow before it.
  void block(std::size_t indent, const Block& block, bool singled_out = false);
  /// Two pictures under short captions: side by side if there is room.
  void blocks_beside(std::size_t indent, const Block& left, const Block& right);

  /// What has been written since the last call.
  std::string take();

  const Phrasebook& say;

 private:
  std::vector<std::string> drawing(const Grid& grid) const;

  bool colour_;
  bool after_gap_ = true;
  std::string text_;
};

/// The text with spaces after it, to fill that many columns.
std::string padded(std::string text, std::size_t columns);
std::string right_aligned(const std::string& text, std::size_t columns);

/// The text broken at spaces: at least one line. Of the first line's columns, some may be `taken`.
std::vector<std::string> wrapped(std::string_view text, std::size_t columns, std::size_t taken = 0);

}  // namespace gabarito::report
