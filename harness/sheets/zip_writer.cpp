#include "harness/sheets/zip_writer.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <filesystem>

#include "harness/source/archive.hpp"

namespace gabarito::sheets {

ZipWriter::ZipWriter(std::string path)
    : output_(std::move(path)), zip_(archive_write_new(), archive_write_free) {
  check(archive_write_set_format_zip(zip_.get()) == ARCHIVE_OK);
  check(archive_write_set_bytes_in_last_block(zip_.get(), 1) == ARCHIVE_OK);
  check(archive_write_open_fd(zip_.get(), output_.descriptor()) == ARCHIVE_OK);
}

void ZipWriter::add(const std::string& name, std::string_view content) {
  start_entry(name, content.size(), AE_IFREG | 0644);
  write(content);
}

void ZipWriter::add_file(const std::string& name, const std::string& path, unsigned mode) {
  const process::Descriptor file(process::must(open(path.c_str(), O_RDONLY | O_CLOEXEC), path.c_str()));
  start_entry(name, std::filesystem::file_size(path), AE_IFREG | mode);
  std::string piece(std::size_t{1} << 16, '\0');
  while (const ssize_t size = process::must(read(file.get(), piece.data(), piece.size()), path.c_str()))
    write({piece.data(), static_cast<std::size_t>(size)});
}

void ZipWriter::add_folder(const std::string& name, unsigned mode) { start_entry(name, 0, AE_IFDIR | mode); }

void ZipWriter::add_link(const std::string& name, const std::string& target) {
  start_entry(name, 0, AE_IFLNK | 0777, target.c_str());
}

void ZipWriter::keep_private() { process::must(fchmod(output_.descriptor(), 0600), "chmod"); }

void ZipWriter::start_entry(const std::string& name, std::size_t size, unsigned mode,
                            const char* link_target) {
  const source::Utf8Locale names;
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                       archive_entry_free);
  archive_entry_set_pathname(entry.get(), name.c_str());
  archive_entry_set_mode(entry.get(), mode);
  archive_entry_set_symlink(entry.get(), link_target);
  archive_entry_set_size(entry.get(), static_cast<la_int64_t>(size));
  check(archive_write_header(zip_.get(), entry.get()) >= ARCHIVE_WARN);
}

void ZipWriter::write(std::string_view bytes) {
  check(archive_write_data(zip_.get(), bytes.data(), bytes.size()) == static_cast<la_ssize_t>(bytes.size()));
}

void ZipWriter::commit() {
  check(archive_write_close(zip_.get()) == ARCHIVE_OK);
  output_.commit();
}

void ZipWriter::check(bool succeeded) const {
  if (!succeeded) output_.fail(archive_errno(zip_.get()) > 0 ? archive_errno(zip_.get()) : EIO);
}

}  // namespace gabarito::sheets
