#include "core/io/mesh/file_search.h"

#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <span>

namespace yardwright {
namespace {

namespace fs = std::filesystem;

bool isFile(const fs::path& path) {
    std::error_code absent;
    return fs::is_regular_file(path, absent);
}

/// Of several that differ only in case, the exact one, or else the first in order of bytes.
fs::path entryIgnoringCase(const fs::path& folder, const fs::path& name) {
    std::error_code fault;
    if (fs::exists(folder / name, fault)) {
        return folder / name;
    }
    const std::string wanted = lowerCase(name);
    fs::path found;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, fault), end; !fault && entry != end;
         entry.increment(fault)) {
        const fs::path candidate = folder / entry->path().filename();
        if (lowerCase(candidate.filename()) == wanted && (found.empty() || candidate < found)) {
            found = candidate;
        }
    }
    return found;
}

fs::path fileIgnoringCase(fs::path path, std::span<const fs::path> parts) {
    for (const fs::path& part : parts) {
        path = entryIgnoringCase(path, part);
        if (path.empty()) {
            break;
        }
    }
    return isFile(path) ? path : fs::path();
}

} // namespace

std::vector<fs::path> pathsOf(const std::vector<NamedFile>& named) {
    std::vector<fs::path> paths;
    for (const NamedFile& each : named) {
        if (!each.file.empty()) {
            paths.push_back(each.file);
        }
    }
    return paths;
}

fs::path findNamedFile(std::string name, const std::vector<fs::path>& folders) {
    if (name.size() > 2 && name.front() == '"' && name.back() == '"') {
        name = name.substr(1, name.size() - 2);
    }
    const std::string asWritten = name;
    std::ranges::replace(name, '\\', '/');
    for (const fs::path& folder : folders) {
        for (const std::string& spelling : {asWritten, name}) {
            if (isFile(folder / spelling)) {
                return folder / spelling;
            }
        }
    }
    const fs::path path = fs::path(name).lexically_normal();
    const std::vector<fs::path> parts(path.begin(), path.end());
    constexpr std::size_t deepest = 32;
    for (std::size_t count = std::min(parts.size(), deepest); count > 0; --count) {
        for (const fs::path& folder : folders) {
            if (fs::path found = fileIgnoringCase(folder, std::span(parts).last(count)); !found.empty()) {
                return found;
            }
        }
    }
    return {};
}

std::string unescapedUri(std::string_view uri) {
    std::string name;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = uri.data() + i + 1;
        const bool escaped =
            uri[i] == '%' && i + 2 < uri.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        name += escaped ? static_cast<char>(byte) : uri[i];
        i += escaped ? 2 : 0;
    }
    return name;
}

} // namespace yardwright
