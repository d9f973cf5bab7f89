#include "core/io/text_blocks.h"

#include "core/io/refusal.h"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>

namespace yardwright {
namespace {

constexpr std::size_t blockBytes = 256U << 10U;
constexpr std::size_t longestLine = 16; // Megabytes.

/// Turns a stream of bytes in a named encoding into UTF-8.
class Decoder {
public:
    explicit Decoder(const std::string& encoding) {
        UErrorCode status = U_ZERO_ERROR;
        from_.adoptInstead(ucnv_open(encoding.c_str(), &status));
        to_.adoptInstead(ucnv_open("UTF-8", &status));
        ucnv_setToUCallBack(from_.getAlias(), substitute, nullptr, nullptr, nullptr, &status);
        if (U_FAILURE(status) != 0) {
            refuse(0, "there is no encoding \"{:.60}\"; some are UTF-16, Shift_JIS and windows-1252", encoding);
        }
    }

    void append(std::string_view bytes, bool last, std::string& text) {
        const std::size_t old = text.size();
        text.resize(old + 4 * (bytes.size() + pivot_.size()));
        char* target = text.data() + old;
        const char* source = bytes.data();
        UErrorCode status = U_ZERO_ERROR;
        ucnv_convertEx(to_.getAlias(), from_.getAlias(), &target, text.data() + text.size(), &source,
                       source + bytes.size(), pivot_.data(), &pivotFrom_, &pivotTo_, pivot_.data() + pivot_.size(), 0,
                       static_cast<UBool>(last), &status);
        if (U_FAILURE(status) != 0) {
            refuse(0, "cannot be decoded: {}", u_errorName(status));
        }
        text.resize(static_cast<std::size_t>(target - text.data()));
    }

private:
    /// ICU's own substitute is a control character for some encodings, which nobody would see.
    static void substitute(const void* /*context*/, UConverterToUnicodeArgs* arguments, const char* /*bytes*/,
                           std::int32_t /*length*/, UConverterCallbackReason reason, UErrorCode* status) {
        if (reason <= UCNV_IRREGULAR) {
            *status = U_ZERO_ERROR;
            ucnv_cbToUWriteUChars(arguments, u"\uFFFD", 1, 0, status);
        }
    }

    icu::LocalUConverterPointer from_;
    icu::LocalUConverterPointer to_;
    std::array<UChar, 1024> pivot_{};
    UChar* pivotFrom_ = pivot_.data();
    UChar* pivotTo_ = pivot_.data();
};

/// The length of the text's whole lines. A carriage return at its very end may yet get its line feed.
std::size_t wholeLines(std::string_view text) {
    std::size_t end = text.find_last_of("\r\n", text.size() - (text.ends_with('\r') && text.size() > 1 ? 2 : 1));
    while (end != std::string_view::npos) {
        const std::size_t lineEnd = end > 0 && text.substr(end - 1, 2) == "\r\n" ? end - 1 : end;
        const std::size_t last = text.substr(0, lineEnd).find_last_not_of(" \t");
        if (last == std::string_view::npos || text[last] != '\\') {
            return end + 1;
        }
        end = text.find_last_of("\r\n", last);
    }
    return 0;
}

[[noreturn]] void refuseUnreadable() {
    refuse(0, "cannot be read: {}", std::generic_category().message(errno));
}

} // namespace

void readTextBlocks(const TextSource& source, const Progress& progress,
                    const std::function<bool(std::string_view)>& take) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(source.path.c_str(), "rbe"), std::fclose);
    if (!file) {
        refuseUnreadable();
    }
    std::error_code isPipe;
    const std::uintmax_t stated = std::filesystem::file_size(source.path, isPipe);
    const auto decoder = source.encoding.empty() ? nullptr : std::make_unique<Decoder>(source.encoding);
    std::string bytes(blockBytes, '\0');
    std::string text;
    std::uintmax_t done = 0;
    for (bool last = false; !last;) {
        const std::size_t count = std::fread(bytes.data(), 1, bytes.size(), file.get());
        if (std::ferror(file.get()) != 0) {
            refuseUnreadable();
        }
        last = count < bytes.size();
        done += count;
        const std::uintmax_t size = isPipe ? done : std::max(stated, done);
        if (size > source.mostMegabytes << 20U) {
            refuse(0, "is larger than the limit of {} MB", source.mostMegabytes);
        }
        if (decoder) {
            decoder->append({bytes.data(), count}, last, text);
        } else {
            text.append(bytes, 0, count);
        }
        if (done == count && text.starts_with("\xEF\xBB\xBF")) {
            text.erase(0, 3);
        }
        if (last && !text.ends_with('\n')) {
            text += '\n';
        }
        const std::size_t whole = last ? text.size() : wholeLines(text);
        if (whole > 0 && !take({text.data(), whole})) {
            return;
        }
        text.erase(0, whole);
        if (text.size() > longestLine << 20U) {
            refuse(0, "has a line that is longer than the limit of {} MB", longestLine);
        }
        advanceOrRefuse(progress, isPipe ? 0.0 : static_cast<double>(done) / static_cast<double>(size + 1));
    }
}

std::string readText(const TextSource& source) {
    std::string text;
    readTextBlocks(source, {}, [&text](std::string_view block) {
        if (block.find('\0') != std::string_view::npos) {
            refuse(0, "it is not plain text; if the file is not UTF-8, name its encoding");
        }
        text += block;
        return true;
    });
    return text;
}

std::string_view takeLine(std::string_view& text) {
    const auto end = static_cast<std::size_t>(
        std::ranges::find_if(text, [](char letter) { return letter == '\r' || letter == '\n'; }) - text.begin());
    const std::string_view line = text.substr(0, end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
    text.remove_prefix(line.size());
    return line;
}

} // namespace yardwright
