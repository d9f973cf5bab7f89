#pragma once

#include "core/base/result.h"

#include <sys/types.h>

#include <filesystem>
#include <system_error>

namespace yardwright {

/// New contents on their way to a path, as `writeFile` describes. Unless they are committed, they leave nothing behind.
/// Each step throws a std::system_error.
class StagedFile {
public:
    StagedFile() = default;
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile();

    void open(const std::filesystem::path& path);
    void append(std::string_view bytes) const;

    /// Syncs the file and closes it.
    void close();
    void commit();

    /// For a library that writes by name. Empty for a pipe or a device, which is written directly.
    [[nodiscard]] const std::filesystem::path& temporary() const { return temporary_; }

private:
    void createTemporary(mode_t mode);

    std::filesystem::path target_;
    std::filesystem::path temporary_; ///< Empty when there is none to remove.
    int descriptor_ = -1;
};

inline Error unwritable(const std::system_error& error, const std::filesystem::path& path) {
    return {translated("cannot be written: {}", error.code().message()), path.string()};
}

} // namespace yardwright
