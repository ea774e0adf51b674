// Makes archives for tests, odd ones too.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "harness/data/message.hpp"

namespace gabarito::test_support {

struct Packed {
  /// Written byte for byte.
  std::string path;
  std::string content{};
  /// Then the content is its target.
  bool is_link = false;
};

/// The bytes of an archive of the kind that `extension` names.
inline std::string pack(const std::vector<Packed>& members, const std::string& extension = ".zip",
                        const char* options = "") {
  std::string bytes;
  const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
  const auto append = [](archive*, void* to, const void* piece, std::size_t size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(piece), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_set_format_filter_by_ext(writer.get(), ("a" + extension).c_str());
  archive_write_set_options(writer.get(), options);
  archive_write_set_passphrase(writer.get(), "senha");
  archive_write_set_bytes_in_last_block(writer.get(), 1);
  archive_write_open(writer.get(), &bytes, nullptr, append, nullptr);
  for (const Packed& member : members) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_copy_pathname(entry.get(), member.path.c_str());
    archive_entry_set_mode(entry.get(), 0644 | (member.is_link               ? AE_IFLNK
                                                : member.path.ends_with('/') ? AE_IFDIR
                                                                             : AE_IFREG));
    if (member.is_link) archive_entry_copy_symlink(entry.get(), member.content.c_str());
    archive_entry_set_size(entry.get(), member.is_link ? 0 : static_cast<la_int64_t>(member.content.size()));
    if (archive_write_header(writer.get(), entry.get()) < ARCHIVE_WARN)
      throw std::runtime_error(archive_error_string(writer.get()));
    if (!member.is_link) archive_write_data(writer.get(), member.content.data(), member.content.size());
  }
  archive_write_close(writer.get());
  return bytes;
}

/// Makes a zip's last member declare another size than it has.
inline std::string with_declared_size(std::string zip, std::uint32_t size) {
  for (const std::size_t field : {zip.rfind("PK\x03\x04") + 22, zip.rfind("PK\x01\x02") + 24}) {
    for (std::size_t byte = 0; byte < 4; ++byte) zip[field + byte] = static_cast<char>(size >> (8 * byte));
  }
  return zip;
}

/// The key of the Error that `action` throws; empty if it throws none.
template <class Action>
std::string refusal_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.message().key;
  }
  return "";
}

}  // namespace gabarito::test_support
