#include "harness/judge/wrong_answers.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "harness/text/digest.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::judge {
namespace {

/// Those of a program that is rebuilt, that sleeps, that is slow to start, and of any other.
constexpr std::array<std::size_t, 5> usual_case_counts{20, 100, 200, 400, default_cases};

/// 3.50, 3,5 and 3.5 are one value, and so are 2.0 and 2.
std::string with_plain_decimals(const std::string& values) {
  static const text::Pattern whole(R"((\d)[.,]0+\b)");
  static const text::Pattern fraction(R"((\d)[.,](\d*[1-9])0*\b)");
  return fraction.replace_all(whole.replace_all(values, R"(\1)"), R"(\1.\2)");
}

/// Which limit stops a program, and how much of its output a crash leaves, depend on its language.
std::string wrong_answer_line(const Trial& trial) {
  std::string line = text::sha256(trial.test->input->spell(0));
  if (!trial.finished()) return line + (trial.is_costly() ? " stopped\n" : " crashed\n");
  for (const std::optional<std::string>& part : trial.answer)
    line += " " + (part ? text::sha256(with_plain_decimals(*part)) : "none");
  return line + "\n";
}

std::string digest_word(const std::string& lines) {
  constexpr std::size_t digits = 16;
  return text::sha256(lines).substr(0, digits) + " ";
}

bool gives_a_value(const Trial& trial) {
  return trial.has_right_values() ||
         std::ranges::any_of(trial.answer, [](const auto& part) { return !part.value_or("").empty(); });
}

}  // namespace

std::string wrong_answers_of(const Examination& examination) {
  const std::vector<Trial>& cases = examination.cases;
  // Any number of faults can leave a program without an answer in every case.
  if (std::ranges::none_of(cases, gives_a_value)) return "";
  if (std::ranges::all_of(cases, &Trial::has_right_values)) {
    std::set<std::string> lines;
    for (const Trial& proof : examination.proofs) {
      if (!proof.has_right_values()) lines.insert(wrong_answer_line(proof));
    }
    return lines.empty() ? "" : digest_word(text::join({lines.begin(), lines.end()}, ""));
  }
  std::string digest;
  std::string lines;
  for (std::size_t count = 0; const Trial& trial : cases) {
    if (!trial.has_right_values()) lines += wrong_answer_line(trial);
    ++count;
    if (count == cases.size() || std::ranges::binary_search(usual_case_counts, count))
      digest += digest_word(std::exchange(lines, {}));
  }
  return digest;
}

}  // namespace gabarito::judge
