#include "harness/publish/bundle.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <cerrno>
#include <clocale>

namespace gabarito::publish {
namespace {

/// libarchive marks names as UTF-8 only while the thread's locale is.
class Utf8Names {
 public:
  Utf8Names() : locale_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), before_(uselocale(locale_)) {}
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;
  ~Utf8Names() {
    uselocale(before_);
    if (locale_ != nullptr) freelocale(locale_);
  }

 private:
  locale_t locale_;
  locale_t before_;
};

}  // namespace

Bundle::Bundle(std::string path) : output_(std::move(path)), zip_(archive_write_new(), archive_write_free) {
  check(archive_write_set_format_zip(zip_.get()) == ARCHIVE_OK);
  check(archive_write_set_bytes_in_last_block(zip_.get(), 1) == ARCHIVE_OK);
  check(archive_write_open_fd(zip_.get(), output_.descriptor()) == ARCHIVE_OK);
}

void Bundle::add(const std::string& name, std::string_view content) {
  const Utf8Names names;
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

void Bundle::commit() {
  check(archive_write_close(zip_.get()) == ARCHIVE_OK);
  output_.commit();
}

void Bundle::check(bool succeeded) const {
  if (!succeeded) output_.fail(archive_errno(zip_.get()) > 0 ? archive_errno(zip_.get()) : EIO);
}

}  // namespace gabarito::publish
