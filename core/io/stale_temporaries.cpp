#include "core/io/stale_temporaries.h"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <chrono>
#include <csignal>

namespace yardwright {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = ".yardwright-";
constexpr std::string_view suffix = ".tmp";

/// A process's number means nothing on another host, or in another container, that shares the folder.
const std::string& machinePrefix() {
    static const std::string own = [] {
        std::array<char, 256> host{};
        ::gethostname(host.data(), host.size() - 1);
        std::error_code unknown;
        const std::string machine = host.data() + fs::read_symlink("/proc/self/ns/pid", unknown).string();
        return fmt::format("{}{:x}-", prefix, std::hash<std::string>()(machine));
    }();
    return own;
}

bool writerHasEnded(std::string_view name) {
    if (!name.starts_with(machinePrefix())) {
        return false;
    }
    pid_t process = 0;
    std::from_chars(name.data() + machinePrefix().size(), name.data() + name.size(), process);
    return process > 0 && ::kill(process, 0) != 0 && errno == ESRCH; // Signal 0 only asks.
}

bool isForgotten(const fs::path& file) {
    std::error_code gone;
    const fs::file_time_type written = fs::last_write_time(file, gone);
    return !gone && fs::file_time_type::clock::now() - written > std::chrono::weeks(1);
}

bool isTemporary(std::string_view name) {
    return name.starts_with(prefix) && name.ends_with(suffix) &&
           name.find_first_not_of("0123456789abcdef-", prefix.size()) == name.size() - suffix.size();
}

} // namespace

std::string temporaryName(pid_t process, unsigned number) {
    return fmt::format("{}{}-{}{}", machinePrefix(), process, number, suffix);
}

void removeStaleTemporaries(const fs::path& folder) {
    std::error_code fault;
    for (fs::directory_iterator entry(folder, fault), end; !fault && entry != end; entry.increment(fault)) {
        const std::string name = entry->path().filename();
        if (isTemporary(name) && (writerHasEnded(name) || isForgotten(entry->path()))) {
            ::unlink(entry->path().c_str());
        }
    }
}

} // namespace yardwright
