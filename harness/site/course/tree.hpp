// A teacher's folder as it is on the disk: files of any size, hidden ones, links, empty folders and modes.
#pragma once

#include "harness/sheets/zip_writer.hpp"
#include "harness/source/archive.hpp"

namespace gabarito::site::course {

// Both follow `root` if it is a link, and no link inside it. One that leads into the folder by an absolute
// path is made relative, so that it still does. They throw std::system_error.

void copy_tree(const std::string& root, const std::string& to);
void add_tree(sheets::ZipWriter& zip, const std::string& name, const std::string& root);

/// The reverse of `add_tree`, into an empty folder. It makes links only below the folder `links_in`, and
/// writes nothing through one. Throws Error too.
void unpack_tree(source::Archive& archive, const std::string& to, const std::string& links_in);

}  // namespace gabarito::site::course
