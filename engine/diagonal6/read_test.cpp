#include "engine/diagonal6/read.hpp"

#include <gtest/gtest.h>

#include "engine/diagonal6/write.hpp"
#include "engine/text/lines_test_support.hpp"

namespace gabarito::diagonal6 {
namespace {

using namespace input::test_support;

class Diagonal6Input : public testing::Test {
 protected:
  /// The deal written cleanly, or the refusal.
  static std::string reading(const std::string& text) {
    const input::Parsed<Deal> deal = read(text);
    return deal ? write(*deal) : refusal(deal);
  }

  /// The clean deal with one record, counted from 1, written differently.
  std::string with_record(std::size_t number, const std::string& text) const {
    return std::string(clean).replace(3 * (number - 1), 3, text);
  }

  const std::string clean = "1P12P23P34P4" + repeated("1R62V53A14B2", 11) + "4P63P52P41P3";
};

TEST_F(Diagonal6Input, RecordsKeepTheirOrder) {
  const Deal deal = read(clean).value();
  EXPECT_EQ(deal[4], (Chip{0, Colour::purple, 5}));
  EXPECT_EQ(deal[51], (Chip{0, Colour::black, 2}));
}

TEST_F(Diagonal6Input, EverySavedFormOfEverySpellingReadsLikeTheCleanFile) {
  using enum Spelling;
  for (const Spelling spelling : {packed, spaced, chip_per_line, raw}) {
    std::string spelt = write(read(clean).value(), spelling);
    if (!spelt.ends_with('\n')) spelt += '\n';
    for (const auto& [name, text] : saved_forms(spelt)) EXPECT_EQ(reading(text), clean) << name;
  }
}

TEST_F(Diagonal6Input, FieldsMayStandApartAndLinesMayWrap) {
  std::string table = "jogador;cor;torre\n";
  for (std::size_t index = 0; index < clean.size(); ++index)
    (table += clean[index]) += index % 3 < 2 ? ';' : '\n';
  EXPECT_EQ(reading(table), clean);
  EXPECT_EQ(reading(replaced(table, ';', ", ")), clean);
  EXPECT_EQ(reading(clean.substr(0, 80) + '\n' + clean.substr(80)), clean);
}

TEST_F(Diagonal6Input, EachFaultHasItsCauseAndPlace) {
  for (const auto& [text, expected] : std::vector<std::pair<std::string, const char*>>{
           {"", "1:1 empty-input"},
           {with_record(2, "5P2"), "1:4 bad-player record=2 found=5"},
           {with_record(2, "0P2"), "1:4 bad-player record=2 found=0"},
           {with_record(2, "\n2X2"), "2:2 bad-colour record=2 found=X"},
           {with_record(2, "2P7"), "1:6 bad-tower record=2 found=7"},
           {with_record(2, {'\2', 'P', '\0'}), "1:6 bad-tower record=2 found=U+0000"},
           {with_record(52, "1P"), "1:155 record-cut-short record=52"},
           {with_record(52, ""), "1:153 too-few-records record=51 found=51 expected=52"},
           {clean + "\n1P3", "2:1 too-many-records record=53 expected=52"},
           {with_record(9, "1A6"), "1:25 two-colours record=9 found=A expected=R subject=1"},
           {with_record(6, "2R5"), "1:16 colour-taken record=6 found=R subject=2"},
           {with_record(2, "2V2"), "1:136 coloured-count record=46 found=12 expected=11 subject=2"},
           {with_record(7, "3P1"), "1:148 black-count record=50 found=3 expected=2 subject=3"},
           {with_record(1, "4P1"), "1:145 black-count record=49 found=3 expected=2 subject=4"},
       }) {
    EXPECT_EQ(reading(text), expected);
  }
}

TEST_F(Diagonal6Input, AnEndlessSourceIsRefusedEarly) {
  Endless chips("", "1A1\n");
  EXPECT_EQ(refusal(read(chips.source())), "53:1 too-many-records record=53 expected=52");
  EXPECT_TRUE(chips.stopped_near(0));
  Endless blanks(clean + '\n', std::string(999, ' ') + '\n');
  EXPECT_EQ(refusal(read(blanks.source())), "67:380 input-too-large expected=64");
  EXPECT_TRUE(blanks.stopped_near(input::max_small_input));
}

}  // namespace
}  // namespace gabarito::diagonal6
