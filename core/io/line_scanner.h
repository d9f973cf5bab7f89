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
        double value = 0.0;
        return readNumber(value) ? std::optional(value) : std::nullopt;
    }

    /// The same without an optional, for hot loops.
    [[gnu::flatten]] bool readNumber(double& value) {
        more();
        const auto [last, fault] = fast_float::from_chars(at_, end_, value);
        if (fault != std::errc() || !(isBlank(*last) || endsLine(*last))) {
            return readUnusualNumber(value);
        }
        at_ = last;
        return true;
    }

    /// The whole number that starts just here. One of more than 18 digits comes out as the largest.
    std::optional<std::int64_t> integer() {
        const bool negative = *at_ == '-';
        const char* first = at_ + (negative || *at_ == '+' ? 1 : 0);
        const char* last = first;
        std::uint64_t value = 0;
        for (unsigned digit = 0; (digit = static_cast<unsigned char>(*last) - unsigned{'0'}) <= 9; ++last) {
            value = 10 * value + digit;
        }
        if (last == first) {
            return std::nullopt;
        }
        at_ = last;
        constexpr int mostDigits = 18;
        const auto size =
            last - first > mostDigits ? std::numeric_limits<std::int64_t>::max() : static_cast<std::int64_t>(value);
        return negative ? -size : size;
    }

    /// Takes the character if it is just here.
    bool take(char wanted) {
        const bool found = *at_ == wanted;
        at_ += found ? 1 : 0;
        return found;
    }

    /// Goes back to a place on this line.
    void returnTo(const char* place) { at_ = place; }
    [[nodiscard]] const char* place() const { return at_; }

    [[nodiscard]] bool atEndOfWord() const { return endsWord(at_); }

    /// The rest of the line as one name, which may hold blanks and, as in "Material #25", a `#` with no blank after it.
    /// Only a backslash after a blank continues it: a Shift-JIS character or a Windows path can end in one.
    std::string name();

private:
    static bool isBlank(char letter) { return letter == ' ' || letter == '\t'; }
    static bool endsLine(char letter) { return letter == '\n' || letter == '\r'; }
    static bool endsWord(const char* at) { return isBlank(*at) || endsLine(*at) || *at == '#' || *at == '\\'; }

    bool skipContinuation();
    bool moreAfterBackslash();
    bool readUnusualNumber(double& value);

    const char* at_ = nullptr;
    const char* end_ = nullptr;
    int line_ = 1;
};

/// A word from a file, fit to be shown in a message: in quotes, short, and without control characters.
std::string quotedWord(std::string_view word);

} // namespace yardwright
