#include "harness/records/keys.hpp"

#include "harness/records/codec.hpp"
#include "harness/text/digest.hpp"

namespace gabarito::records {

std::string source_hash(const source::Submission& submission) {
  std::string listing;
  for (const process::File& file : submission.files)
    listing += text::sha256(file.content) + "  " + file.path + "\n";
  return listing.empty() ? "" : text::sha256(listing);
}

const std::string& build_hash() {
  static const std::string hash = text::sha256(process::read_file("/proc/self/exe", SIZE_MAX));
  return hash;
}

std::string result_key(const source::Submission& submission, const judge::Context& context) {
  std::vector<process::File> digests;
  digests.reserve(submission.files.size());
  for (const process::File& file : submission.files)
    digests.push_back({file.path, text::sha256(file.content), file.executable});
  for (const std::string& name : submission.documents) digests.push_back({name, ""});
  return text::sha256(build_hash() + " " + context.exercise.catalogue.id + " " + context.exercise.digest +
                      " " + std::string(name_of(context.workspace.kind())) + encode(context.settings) +
                      encode(digests));
}

}  // namespace gabarito::records
