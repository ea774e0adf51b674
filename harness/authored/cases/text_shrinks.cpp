#include "harness/authored/cases/text_shrinks.hpp"

#include <algorithm>
#include <memory>

#include "harness/text/pattern.hpp"

namespace gabarito::authored {
namespace {

constexpr std::size_t most_chunks = 16;
constexpr std::size_t most_words_changed = 200;
constexpr std::size_t most_counts = 3;
constexpr std::size_t longest_count = 9;

struct Stretch {
  std::size_t begin;
  std::size_t size;
};

std::vector<Stretch> stretches(const text::Pattern& pattern, const std::string& text) {
  std::vector<Stretch> found;
  for (const text::Match& match : pattern.find_all(text))
    found.push_back({match.offset, match.groups[0].size()});
  return found;
}

class TextShrinker {
 public:
  explicit TextShrinker(const std::string& text) : text_(std::make_shared<const std::string>(text)) {
    static const text::Pattern line("([^\n]*\n)");
    static const text::Pattern word(R"((\S+))");
    words_ = stretches(word, text);
    for (std::size_t index = 0; index < words_.size() && counts_.size() < most_counts; ++index) {
      if (is_count(content(words_[index]))) counts_.push_back(words_[index]);
    }
    remove_runs(stretches(line, text), false);
    remove_runs(words_, true);
    for (std::size_t index = 0; index < std::min(words_.size(), most_words_changed); ++index)
      simplify(words_[index]);
  }

  std::vector<std::function<std::string()>> take() { return std::move(steps_); }

 private:
  std::string content(Stretch stretch) const { return text_->substr(stretch.begin, stretch.size); }

  static bool is_count(const std::string& word) {
    return word.size() <= longest_count && word.find_first_not_of("0123456789") == std::string::npos;
  }

  /// The edits are in the order of their places, the last first.
  void offer(std::vector<std::pair<Stretch, std::string>> edits) {
    steps_.emplace_back([text = text_, edits = std::move(edits)] {
      std::string changed = *text;
      for (const auto& [stretch, content] : edits) changed.replace(stretch.begin, stretch.size, content);
      return changed;
    });
  }

  void remove_runs(const std::vector<Stretch>& items, bool are_words) {
    for (std::size_t length = std::max<std::size_t>(items.size() / 2, 1); length > 0; length /= 2) {
      for (std::size_t end = items.size(), chunk = 0; end >= length && chunk < most_chunks;
           end -= length, ++chunk) {
        Stretch run{items[end - length].begin,
                    items[end - 1].begin + items[end - 1].size - items[end - length].begin};
        if (are_words && content(run).find('\n') != std::string::npos) continue;
        if (are_words && run.begin > 0 && (*text_)[run.begin - 1] == ' ') {
          run = {run.begin - 1, run.size + 1};
        } else if (are_words && (*text_)[run.begin + run.size] == ' ') {
          ++run.size;
        }
        for (const Stretch count : counts_) {
          const std::size_t value = std::stoul(content(count));
          if (count.begin + count.size <= run.begin && value >= length)
            offer({{run, ""}, {count, std::to_string(value - length)}});
        }
        offer({{run, ""}});
      }
    }
  }

  void simplify(Stretch stretch) {
    const std::string word = content(stretch);
    std::vector<std::string> simpler{word.substr(0, word.size() / 2), word.substr(word.size() / 2),
                                     word.substr(1), word.substr(0, word.size() - 1)};
    const std::string sign = word.starts_with('-') ? "-" : "";
    if (const std::string digits = word.substr(sign.size()); !digits.empty() && is_count(digits)) {
      const long value = std::stol(digits);
      simpler = {"0", "1", digits};
      for (const long smaller : {1L, value / 2, value - value / 8, value - 1}) {
        if (smaller > 0) simpler.push_back(sign + std::to_string(smaller));
      }
    }
    for (const std::string& other : simpler) {
      if (!other.empty() && std::pair(other.size(), other) < std::pair(word.size(), word))
        offer({{stretch, other}});
    }
  }

  std::shared_ptr<const std::string> text_;
  std::vector<Stretch> words_;
  std::vector<Stretch> counts_;
  std::vector<std::function<std::string()>> steps_;
};

}  // namespace

std::vector<std::function<std::string()>> text_shrinks(const std::string& text) {
  return TextShrinker(text).take();
}

}  // namespace gabarito::authored
