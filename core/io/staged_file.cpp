#include "core/io/staged_file.h"

#include "core/io/stale_temporaries.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <tuple>

namespace yardwright {
namespace {

namespace fs = std::filesystem;

/// Throws the reason why a system call returned a negative number.
template <typename Status>
Status checked(Status status) {
    if (status < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return status;
}

/// Where a chain of links ends, whether or not a file is there yet.
fs::path followLinks(fs::path path) {
    constexpr int mostLinks = 40;
    for (int link = 0; link < mostLinks; ++link) {
        if (!fs::is_symlink(path)) {
            return path;
        }
        path = path.parent_path() / fs::read_symlink(path);
    }
    throw std::system_error(ELOOP, std::generic_category());
}

} // namespace

StagedFile::~StagedFile() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
    if (!temporary_.empty()) {
        ::unlink(temporary_.c_str());
    }
}

void StagedFile::open(const fs::path& path) {
    struct stat old{};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        descriptor_ = checked(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
        return;
    }
    target_ = followLinks(fs::absolute(path));
    if (!exists) {
        createTemporary(DEFFILEMODE);
        return;
    }
    // Renaming would get round a file's write protection.
    checked(::access(target_.c_str(), W_OK));
    createTemporary(old.st_mode & ACCESSPERMS);
    // Both are refused where the file system has no owners or modes; the file is then no more open than before.
    std::ignore = ::fchown(descriptor_, ::geteuid() == 0 ? old.st_uid : ::geteuid(), old.st_gid);
    std::ignore = ::fchmod(descriptor_, old.st_mode & ACCESSPERMS);
}

void StagedFile::createTemporary(mode_t mode) {
    static std::atomic<unsigned> count = 0;
    removeStaleTemporaries(target_.parent_path());
    fs::path name;
    do {
        name = target_.parent_path() / temporaryName(::getpid(), count++);
        descriptor_ = ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    } while (descriptor_ < 0 && errno == EEXIST);
    checked(descriptor_);
    temporary_ = std::move(name);
}

void StagedFile::append(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written >= 0 || errno != EINTR) {
            bytes.remove_prefix(static_cast<std::size_t>(checked(written)));
        }
    }
}

void StagedFile::close() {
    if (!temporary_.empty()) {
        checked(::fsync(descriptor_));
    }
    checked(::close(std::exchange(descriptor_, -1)));
}

void StagedFile::commit() {
    if (temporary_.empty()) {
        return;
    }
    checked(::rename(temporary_.c_str(), target_.c_str()));
    temporary_.clear();
    // This makes the new name outlast a power cut. Not every file system can, and the file is whole either way.
    if (const int folder = ::open(target_.parent_path().c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
}

} // namespace yardwright
