#pragma once

#include "harness/authored/cases/reference.hpp"

namespace gabarito::authored {

/// A long answer stands as its digest, since a check keeps a thousand of them.
std::string compact(std::string text);

/// What comparing outputs shares with comparing calls: the folder's own checker and invariants.
class FolderChecker : public Checker {
 public:
  explicit FolderChecker(std::shared_ptr<const Reference> reference) : reference_(std::move(reference)) {}

  const Reference& reference() const { return *reference_; }
  bool is_exact(const Case& test, std::string_view output) const override;

 protected:
  const Folder& folder() const { return reference_->programs().folder(); }
  /// For an output that the folder's checker rejects.
  void add_checkers_words(const Case& test, const std::string& shown, std::vector<Message>& said) const;
  void add_broken_invariants(const Case& test, const std::string& shown, std::vector<Message>& said) const;

 private:
  Ruling ruling(const Script& script, const Case& test, std::string_view output) const;
  void hold_to_solution(const Script& invariant, const Case& test) const;
  std::optional<Ruling> breach_of(const Script& invariant, const Case& test, const std::string& output) const;

  std::shared_ptr<const Reference> reference_;
};

}  // namespace gabarito::authored
