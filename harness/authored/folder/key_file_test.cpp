#include "harness/authored/folder/key_file.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace gabarito::authored::key_file_test {
namespace {

using testing::HasSubstr;

Wording in_both(const std::string& words) { return {{"en", words}, {"pt", words}}; }

/// The ways in which a teacher may have written the file. Each has the comments `# one` and `# two`.
const std::vector<std::string> files{
    "# one\n# two",
    "version = 1 # one\ntitle = 'A # [' \ntime-limit = 2\n\n# two\n[score]\nwrong-format = 70\n",
    "# one\n[title]\nen = 'A' # two\npt = 'B'\n[weights]\ntitle = 3\n",
    "title.en = \"A\\\"\"\ntitle.pt = '''B\n[[rules]]\n'''\n\"forbid\" = [ # one\n  '[', # two\n]\n",
    "relative_tolerance = 0.5 # one\nsame = [['a', 'b'],\n # two\n ['c', \"\"\"d\"\"\"\"]]\n",
    ("rules = [{ id = 'a', text = 'A', points = 1, when = 'n < 0' }, # one\n"
     "  { id = 'b', text = 'B', points = 2, tests = 'zero' }] # two\noutput = 'values'\n"),
    ("# one\n[[rules]]\nid = 'a'\npoints = 1\nwhen = 'n < 0'\n[rules.text]\nen = 'A'\npt = 'B'\n\n[score]\n"
     "wrong-format = 70\n\n[[ rules ]] # two\nid = 'b'\ntext = 'B'\npoints = 2\ntests = 'zero'\npartial = "
     "true")};

bool coin() { return *rc::gen::arbitrary<bool>(); }

std::string any_words() {
  const auto piece =
      rc::gen::element<std::string>("a", "ç", "\"", "'''", "\\", " # ", "\n", "[", "}", "\x01");
  std::string words = "x";
  for (const std::string& one : *rc::gen::container<std::vector<std::string>>(3, piece)) words += one;
  return words + "x";
}

Wording any_wording() { return coin() ? in_both(any_words()) : Wording{{"en", any_words()}, {"pt", "y"}}; }

Keys changed_at_random(Keys keys) {
  using Margin = std::optional<double>;
  if (coin()) keys.title = coin() ? any_wording() : Wording();
  if (coin()) keys.by_values = !keys.by_values;
  if (coin())
    keys.terms.tolerance.absolute = *rc::gen::element<Margin>(Margin(), 0.0, 1e-7, 2.0, 9.5e15, 1e30);
  if (coin()) keys.terms.tolerance.relative = *rc::gen::element<Margin>(Margin(), 1e-6, 0.25);
  if (coin()) keys.terms.same.resize(coin() ? 0 : 3, {any_words(), any_words()});
  if (coin()) keys.forbid.resize(coin() ? 0 : 2, "%");
  std::erase_if(keys.rules, [](const OwnRule&) { return coin(); });
  for (OwnRule& rule : keys.rules) {
    if (coin()) rule.text = any_wording();
    if (coin()) rule.points = *rc::gen::inRange(0, 1001);
    if (coin()) rule.partial = !rule.partial;
  }
  if (coin()) keys.rules.push_back({.id = "new", .text = any_wording(), .points = 7, .when = any_words()});
  return keys;
}

auto facts_of(const Keys& keys) {
  std::vector<std::tuple<std::string, Wording, int, std::string, std::string, bool>> rules;
  rules.reserve(keys.rules.size());
  for (const OwnRule& rule : keys.rules)
    rules.emplace_back(rule.id, rule.text, rule.points, rule.when, rule.tests, rule.partial);
  return std::tuple(keys.title, keys.by_values, keys.terms.tolerance.absolute.value_or(-1),
                    keys.terms.tolerance.relative.value_or(-1), keys.terms.same, keys.forbid, rules);
}

RC_GTEST_PROP(KeyFile, GivesBackWhatWasSetAndKeepsEveryCommentAndOtherKey, ()) {
  const std::string before = *rc::gen::elementOf(files);
  const Keys keys = changed_at_random(keys_in(before, ""));
  const std::string after = with_keys(before, keys);
  RC_LOG() << after;
  RC_ASSERT(facts_of(keys_in(after, "")) == facts_of(keys));
  for (const char* kept :
       {"# one", "# two", "time-limit = 2\n", "[score]\nwrong-format = 70\n", "title = 3\n"})
    RC_ASSERT((after.find(kept) == std::string::npos) == (before.find(kept) == std::string::npos));
}

TEST(KeyFileText, IsTouchedOnlyWhereAKeyChanges) {
  for (const std::string& file : files)
    EXPECT_EQ(with_keys(file, keys_in(file, "")), file.ends_with('\n') ? file : file + "\n");
  const std::string file = "tolerance=0.5 # Why\nforbid = [ 'max' ]\n\n[score]\nwrong-format = 70\n";
  Keys keys = keys_in(file, "");
  keys.terms.tolerance.absolute = 0.01;
  keys.by_values = true;
  EXPECT_EQ(
      with_keys(file, keys),
      "tolerance = 0.01  # Why\nforbid = [ 'max' ]\noutput = \"values\"\n\n[score]\nwrong-format = 70\n");
}

TEST(KeyFileText, WithoutItsTitleIsTheSameWhateverTheTitle) {
  for (const std::string& file : files) {
    Keys keys = keys_in(file, "");
    keys.title = in_both("Another");
    EXPECT_EQ(without_title(with_keys(file, keys)), without_title(file));
    EXPECT_THAT(without_title(file), HasSubstr("# two"));
  }
}

}  // namespace
}  // namespace gabarito::authored::key_file_test
