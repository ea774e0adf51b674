// The functions that a `calls.spec` calls, held to the solution's signatures.
#pragma once

#include <map>

#include "harness/authored/calls/script.hpp"
#include "harness/authored/calls/signature.hpp"
#include "harness/syntax/tree.hpp"
#include "properties/description/description.hpp"

namespace gabarito::authored::calls {

using syntax::Dialect;

class Interface {
 public:
  /// `all` are the solution's functions and the given ones, and `spec` is the description's source. Throws
  /// Misfit, with its line there.
  Interface(Dialect dialect, std::vector<Function> all, const description::Description& described,
            std::string_view spec);
  /// With every function, for calls that no description holds.
  Interface(Dialect dialect, std::vector<Function> all) : dialect_(dialect), functions_(std::move(all)) {}

  Dialect dialect() const { return dialect_; }
  bool is_c() const { return dialect_ == Dialect::c || dialect_ == Dialect::cpp; }
  const std::vector<Function>& functions() const { return functions_; }
  /// The first of that name; null if there is none.
  const Function* named(std::string_view name) const;

  /// The function that a call means, as our callers choose it; null if there is none. `owner` is the class of
  /// its receiver.
  const Function* function_for(const Term& call, const std::string& owner) const;
  /// Holds each value to its parameter's type, and gives it the form that our callers take. Throws Misfit.
  void fit(Script& script) const;
  /// The text of a case, from calls as a person types them. Throws Misfit.
  std::string from_typed(std::string_view typed) const;
  /// The same calls with each value in its call, under the name and in the order that the description gives
  /// it.
  std::string as_described(const std::string& text, const description::Description& described) const;
  /// As `fit`, for some of the description's cases, with the line of the description.
  void fit_cases(const description::Description& described) const;

 private:
  void use(const description::CallSite& site, const Function& function, std::string_view spec);
  void hide_abstract_records(const std::vector<description::CallSite>& sites);

  Dialect dialect_;
  std::vector<Function> functions_;
};

/// For each parameter, the index of its argument among the call's items, or the number of those if it has
/// none.
std::vector<std::size_t> arguments_of(const Function& function, const Term& call);

}  // namespace gabarito::authored::calls
