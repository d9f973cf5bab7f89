#include "core/io/fingerprint.h"

#include <fmt/format.h>
#include <zlib.h>

#include <fstream>

namespace yardwright {
namespace {

struct Fingerprint {
    std::size_t size = 0;
    uLong checksum = 0;

    void add(std::string_view bytes) {
        size += bytes.size();
        checksum = crc32_z(checksum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    }

    [[nodiscard]] std::string text() const { return fmt::format("{}-{:08x}", size, checksum); }
};

} // namespace

std::string fingerprintOf(std::string_view bytes) {
    Fingerprint print;
    print.add(bytes);
    return print.text();
}

std::string fingerprintOfFile(const std::filesystem::path& path) {
    if (std::error_code absent; !std::filesystem::is_regular_file(path, absent)) {
        return {};
    }
    std::ifstream file(path, std::ios::binary);
    std::string block(1U << 16U, '\0');
    Fingerprint print;
    while (file.read(block.data(), std::ssize(block)).gcount() > 0) {
        print.add({block.data(), static_cast<std::size_t>(file.gcount())});
    }
    return file.eof() && !file.bad() ? print.text() : std::string();
}

} // namespace yardwright
