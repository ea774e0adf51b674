// A form that may have been open while the same things were saved from elsewhere. It carries a digest of what
// each field showed, so only what was typed is taken from it, and nothing is saved over unseen.
#pragma once

#include "harness/site/pages/visit.hpp"

namespace gabarito::site::pages {

/// By name, as a form shows them.
using Fields = std::map<std::string, std::string>;

/// The value of a hidden field whose name starts with `shown`. Each part of a form may have its own.
std::string digests_of(const Fields& fields);

class Merge {
 public:
  /// A request without digests changes whatever it names.
  Merge(const Visit& visit, Fields stored);

  bool is_typed(const std::string& field) const { return typed_.contains(field); }
  /// Whether any field whose name starts so was.
  bool has_typed(const std::string& prefix) const;
  /// What was typed, or else what is stored.
  std::string value(const std::string& field) const;
  /// Whether `remove-NAME` is ticked, for the field NAME or the fields NAME.*.
  bool is_removed(const std::string& name) const { return !visit_.line("remove-" + name).empty(); }
  /// Whether the form showed what is stored now.
  bool has_seen(const std::string& field) const;

  /// The fields that the form changes or removes, and that were changed or removed since it was shown.
  std::vector<std::string> conflicts() const;
  const Fields& stored() const { return stored_; }

 private:
  const Visit& visit_;
  Fields stored_;
  Fields digests_;
  Fields typed_;
};

}  // namespace gabarito::site::pages
