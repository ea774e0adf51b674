#include "harness/authored/cases/call_checker.hpp"

namespace gabarito::authored {
namespace {

using calls::Departure;

class CallChecker : public FolderChecker {
 public:
  using FolderChecker::FolderChecker;

  Comparison compare(const Case& test, std::string_view output, OutputStyle /*style*/) const override {
    const std::vector<Departure> all = departures_in(reference(), test, output);
    const Departure* first = calls::first_of(all);
    if (first == nullptr || first->kind > Departure::Kind::wrong)
      return {.answer = test.expected.answer,
              .has_form = first == nullptr,
              .has_stray = first != nullptr && first->kind == Departure::Kind::stray};
    const bool is_whole = all.back().kind != Departure::Kind::unfinished;
    return {{output.empty() ? std::nullopt : std::optional(compact("?" + std::string(output))),
             is_whole ? std::optional<std::string>("") : std::nullopt},
            {0, 1}};
  }

  std::vector<Message> objections(const Case& test, std::string_view output,
                                  const OutputStyle& /*style*/) const override {
    const std::vector<Departure> all = departures_in(reference(), test, output);
    const Departure* first = calls::first_of(all);
    if (first == nullptr) return {};
    const calls::Function* function = reference().programs().interface()->named(first->function);
    if (first->kind > Departure::Kind::wrong)
      return {{first->kind == Departure::Kind::stray ? "calls.stray-text" : "calls.other-spacing",
               {{"function", first->function}}}};
    const std::string& key = first->remark.key;
    if (function != nullptr && (key == "remark.missing" || key == "remark.differs"))
      return {{key == "remark.missing" ? "calls.missing" : "calls.differs",
               {{"function", function->name}, {"written", function->written}}}};
    std::vector<Message> said;
    if (folder().checker) add_checkers_words(test, std::string(output), said);
    add_broken_invariants(test, std::string(output), said);
    return said;
  }
};

}  // namespace

std::vector<Departure> departures_in(const Reference& reference, const Case& test, std::string_view output) {
  const FolderPrograms& programs = reference.programs();
  return calls::departures(*programs.interface(),
                           {programs.folder().terms.tolerance, &reference.findings().printing},
                           own_input(*test.input).written.text, test.expected.text, output);
}

std::shared_ptr<const Checker> make_call_checker(std::shared_ptr<const Reference> reference) {
  return std::make_shared<CallChecker>(std::move(reference));
}

}  // namespace gabarito::authored
