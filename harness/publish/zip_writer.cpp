#include "harness/publish/zip_writer.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <cerrno>

#include "harness/source/archive.hpp"

namespace gabarito::publish {

ZipWriter::ZipWriter(std::string path)
    : output_(std::move(path)), zip_(archive_write_new(), archive_write_free) {
  check(archive_write_set_format_zip(zip_.get()) == ARCHIVE_OK);
  check(archive_write_set_bytes_in_last_block(zip_.get(), 1) == ARCHIVE_OK);
  check(archive_write_open_fd(zip_.get(), output_.descriptor()) == ARCHIVE_OK);
}

void ZipWriter::add(const std::string& name, std::string_view content) {
  const source::Utf8Locale names;
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                       archive_entry_free);
  archive_entry_set_pathname(entry.get(), name.c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
  archive_entry_set_size(entry.get(), static_cast<la_int64_t>(content.size()));
  check(archive_write_header(zip_.get(), entry.get()) >= ARCHIVE_WARN);
  check(archive_write_data(zip_.get(), content.data(), content.size()) ==
        static_cast<la_ssize_t>(content.size()));
  check(archive_write_finish_entry(zip_.get()) == ARCHIVE_OK);
}

void ZipWriter::commit() {
  check(archive_write_close(zip_.get()) == ARCHIVE_OK);
  output_.commit();
}

void ZipWriter::check(bool succeeded) const {
  if (!succeeded) output_.fail(archive_errno(zip_.get()) > 0 ? archive_errno(zip_.get()) : EIO);
}

}  // namespace gabarito::publish
