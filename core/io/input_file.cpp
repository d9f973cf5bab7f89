#include "core/io/input_file.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

namespace yardwright {

Result<std::string> readFile(const std::filesystem::path& path, std::size_t mostMegabytes) {
    const auto unreadable = [&path] {
        const std::string reason = std::generic_category().message(errno);
        return tl::unexpected(Error{translated("cannot be read: {}", reason), path.string()});
    };
    const auto tooLarge = [&] {
        return tl::unexpected(Error{translated("is larger than the limit of {} MB", mostMegabytes), path.string()});
    };
    const std::size_t mostBytes = mostMegabytes << 20U;
    std::error_code sizeUnknown;
    if (const std::uintmax_t size = std::filesystem::file_size(path, sizeUnknown); !sizeUnknown && size > mostBytes) {
        return tooLarge();
    }
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"), std::fclose);
    if (!file) {
        return unreadable();
    }
    std::string bytes;
    std::array<char, 65536> block{};
    while (std::feof(file.get()) == 0) {
        const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get()) != 0) {
            return unreadable();
        }
        // A pipe has no size to check beforehand.
        if (bytes.size() + count > mostBytes) {
            return tooLarge();
        }
        bytes.append(block.data(), count);
    }
    return bytes;
}

} // namespace yardwright
