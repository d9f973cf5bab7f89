#include "core/io/line_scanner.h"

#include "core/base/text.h"
#include "core/base/units.h"

namespace yardwright {

/// At a backslash, goes to the start of the next line if nothing else is left on this one.
bool LineScanner::skipContinuation() {
    const char* last = at_ + 1;
    while (isBlank(*last)) {
        ++last;
    }
    if (!endsLine(*last)) {
        return false;
    }
    at_ = last;
    nextLine();
    if (at_ == end_) { // The file's last line end must stay, to end the statement.
        --at_;
        --line_;
    }
    return true;
}

bool LineScanner::moreAfterBackslash() {
    while (*at_ == '\\' && skipContinuation()) {
        while (isBlank(*at_)) {
            ++at_;
        }
    }
    return !endsLine(*at_) && *at_ != '#';
}

bool LineScanner::readUnusualNumber(double& value) {
    const char* first = *at_ == '+' && at_[1] != '-' ? at_ + 1 : at_;
    for (const char point : {'.', ','}) {
        const auto [last, fault] = fast_float::from_chars_advanced(
            first, end_, value, fast_float::parse_options(fast_float::chars_format::general, point));
        if (fault != std::errc() || !endsWord(last)) {
            continue;
        }
        at_ = last;
        // Old Windows programs write what is not finite as 1.#INF, -1.#IND or 1.#QNAN.
        if (*last == '#' && last[-1] == point) {
            while (!isBlank(*at_) && !endsLine(*at_)) {
                ++at_;
            }
            value = std::numeric_limits<double>::quiet_NaN();
        }
        return true;
    }
    return false;
}

std::string LineScanner::name() {
    std::string text;
    while (!endsLine(*at_)) {
        const bool afterBlank = text.empty() || isBlank(text.back());
        if (afterBlank && *at_ == '#' && (isBlank(at_[1]) || endsLine(at_[1]))) {
            break;
        }
        if (!afterBlank || *at_ != '\\' || !skipContinuation()) {
            text += *at_++;
        }
    }
    return std::string(trimmed(text));
}

std::string quotedWord(std::string_view word) {
    constexpr std::size_t longest = 80;
    std::string text = wellFormed(word.substr(0, longest));
    std::ranges::replace_if(text, [](char letter) { return letter >= 0 && letter < ' '; }, '?');
    return fmt::format("\"{}{}\"", text, word.size() > longest ? "..." : "");
}

} // namespace yardwright
