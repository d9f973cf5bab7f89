#pragma once

#include <fast_float/fast_float.h>

#include <optional>
#include <string>
#include <string_view>

namespace yardwright {

/// Walks through lines of words and numbers, as OBJ, MTL and `.sph` files have them. A line ends with LF, CR or both,
/// and goes on after a backslash. `#` starts a comment. What every number passes through is inline.
class LineScanner {
public:
    /// Goes on to the next block of a file, which must end with a line end.
    void start(std::string_view block) {
        at_ = block.data();
        end_ = at_ + block.size();
    }

    [[nodiscard]] bool hasLine() const { return at_ != end_; }
    [[nodiscard]] int line() const { return line_; }

    /// Skips blanks, and says whether the line holds anything more than a comment.
    bool more() {
        while (*at_ == ' ' || *at_ == '\t') {
            ++at_;
        }
        return *at_ == '\\' ? moreAfterBackslash() : !endsLine(*at_) && *at_ != '#';
    }

    /// Skips whatever is left of the line.
    void nextLine() {
        while (!endsLine(*at_)) {
            ++at_;
        }
        at_ += *at_ == '\r' && at_ + 1 != end_ && at_[1] == '\n' ? 2 : 1;
        ++line_;
    }

    /// Empty at the end of the line.
    std::string_view word() {
        if (!more()) {
            return {};
        }
        const char* first = at_;
        while (!isBlank(*at_) && !endsLine(*at_)) {
            ++at_;
        }
        return {first, static_cast<std::size_t>(at_ - first)};
    }

    /// The next word, if it is a number, which need not be finite. It may have a plus sign or a decimal comma.
    std::optional<double> number() {
        more();
        double value = 0.0;
        const auto [last, fault] = fast_float::from_chars(at_, end_, value);
        if (fault != std::errc() || !(isBlank(*last) || endsLine(*last))) {
            return unusualNumber();
        }
        at_ = last;
        return value;
    }

    /// The whole number that starts just here. One too large for 32 bits comes out as some other that is.
    std::optional<std::int64_t> integer() {
        const bool negative = *at_ == '-';
        const char* first = at_ + (negative || *at_ == '+' ? 1 : 0);
        const char* last = first;
        std::int64_t value = 0;
        for (; *last >= '0' && *last <= '9'; ++last) {
            value = std::min<std::int64_t>(10 * value + (*last - '0'), tooLarge);
        }
        if (last == first) {
            return std::nullopt;
        }
        at_ = last;
        return negative ? -value : value;
    }

    /// Takes the character if it is just here.
    bool take(char wanted) {
        const bool found = *at_ == wanted;
        at_ += found ? 1 : 0;
        return found;
    }

    [[nodiscard]] bool atEndOfWord() const { return endsWord(at_); }

    /// The rest of the line as one name, which may hold blanks and, as in "Material #25", a `#` with no blank after it.
    /// Only a backslash after a blank continues it: a Shift-JIS character or a Windows path can end in one.
    std::string name();

    static constexpr std::int64_t tooLarge = std::int64_t{1} << 32;

private:
    static bool isBlank(char letter) { return letter == ' ' || letter == '\t'; }
    static bool endsLine(char letter) { return letter == '\n' || letter == '\r'; }
    static bool endsWord(const char* at) { return isBlank(*at) || endsLine(*at) || *at == '#' || *at == '\\'; }

    bool skipContinuation();
    bool moreAfterBackslash();
    std::optional<double> unusualNumber();

    const char* at_ = nullptr;
    const char* end_ = nullptr;
    int line_ = 1;
};

/// A word from a file, fit to be shown in a message: in quotes, short, and without control characters.
std::string quotedWord(std::string_view word);

} // namespace yardwright
