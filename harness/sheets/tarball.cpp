#include "harness/sheets/tarball.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <ctime>
#include <memory>
#include <stdexcept>

#include "harness/source/archive.hpp"

namespace gabarito::sheets {

std::string tarball(const std::vector<process::File>& files) {
  // Some versions of tar warn of a file from 1970.
  constexpr std::time_t year_2000 = 946'684'800;
  const source::Utf8Locale names;
  std::string bytes;
  const std::unique_ptr<archive, int (*)(archive*)> tar(archive_write_new(), archive_write_free);
  const auto check = [](la_ssize_t status) {
    if (status < ARCHIVE_WARN) throw std::runtime_error("libarchive could not write a tar");
  };
  const auto append = [](archive*, void* out, const void* data, std::size_t size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  check(archive_write_set_format_gnutar(tar.get()));
  check(archive_write_add_filter_gzip(tar.get()));
  check(archive_write_set_options(tar.get(), "gzip:!timestamp"));
  check(archive_write_set_bytes_in_last_block(tar.get(), 1));
  check(archive_write_open(tar.get(), &bytes, nullptr, append, nullptr));
  for (const auto& [path, content, executable] : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (executable ? 0755 : 0644));
    archive_entry_set_mtime(entry.get(), year_2000, 0);
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(content.size()));
    check(archive_write_header(tar.get(), entry.get()));
    check(archive_write_data(tar.get(), content.data(), content.size()));
  }
  check(archive_write_close(tar.get()));
  return bytes;
}

}  // namespace gabarito::sheets
