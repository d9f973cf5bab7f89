// The only file that includes the JSON library, which is slow to compile.
#include "core/io/json/json.h"

#include "core/io/refusal.h"

#include <nlohmann/json.hpp>

#include <istream>
#include <set>

namespace yardwright {
namespace {

/// Hands the parser one byte at a time, and knows the line of the token that it has just read.
class LineCountingBuffer : public std::streambuf {
public:
    explicit LineCountingBuffer(std::string_view text) : text_(text) {}

    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] bool ranOut() const { return ranOut_; }

protected:
    int_type uflow() override {
        if (next_ == text_.size()) {
            ranOut_ = true;
            return traits_type::eof();
        }
        // A line break counts one byte late, because the parser reads one past the end of a number.
        line_ += next_ > 0 && text_[next_ - 1] == '\n' ? 1 : 0;
        return traits_type::to_int_type(text_[next_++]);
    }

private:
    std::string_view text_;
    std::size_t next_ = 0;
    int line_ = 1;
    bool ranOut_ = false;
};

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit TreeBuilder(const LineCountingBuffer& input) : input_(input) {}

    Json take() { return std::move(root_); }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(Json::of(value)); }
    bool number_integer(number_integer_t value) override { return add(Json::of(static_cast<double>(value))); }
    bool number_unsigned(number_unsigned_t value) override { return add(Json::of(static_cast<double>(value))); }
    bool string(string_t& value) override { return add(Json::of(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::list()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool number_float(number_float_t /*value*/, const string_t& token) override {
        // The library has put the locale's decimal mark into the token, and read it with strtod.
        std::string digits = token;
        if (const std::size_t mark = digits.find_first_not_of("0123456789+-eE"); mark != std::string::npos) {
            digits[mark] = '.';
        }
        const std::optional<double> number = parseNumber(digits);
        if (!number) {
            refuse(input_.line(), "{:.40} is beyond the range of numbers", digits);
        }
        return add(Json::of(*number));
    }

    bool key(string_t& name) override {
        if (!open_.back().keys.insert(name).second) {
            refuse(input_.line(), "\"{:.60}\" is given twice", name);
        }
        key_ = name;
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        if (input_.ranOut()) {
            refuse(input_.line(), "{}",
                   count_ == 0 ? translated("the file holds no JSON") : translated("the file is cut short"));
        }
        // The library's text is "[its code] where - what; last read: 'raw bytes'".
        std::string_view what = error.what();
        const std::size_t dash = what.find(" - ");
        what.remove_prefix(dash == std::string_view::npos ? what.find(' ') + 1 : dash + 3);
        if (what.starts_with("invalid literal")) {
            what = translationOf(translatable(
                "this is no number, true, false, null or text in double quotes; comments are not allowed"));
        }
        refuse(input_.line(), "not valid JSON in UTF-8: {:.200}", what.substr(0, what.find("; last read")));
    }

private:
    struct OpenValue {
        Json* value = nullptr; ///< Its parent gets no other item while it is open, so it does not move.
        std::set<std::string> keys;
    };

    bool add(Json value) {
        if (++count_ > mostJsonValues) {
            refuse(input_.line(), "the file holds more than the limit of {} values", mostJsonValues);
        }
        value.key = std::exchange(key_, {});
        value.line = input_.line();
        (open_.empty() ? root_ : open_.back().value->items.emplace_back()) = std::move(value);
        return true;
    }

    bool open(Json value) {
        if (open_.size() == deepestJson) {
            refuse(input_.line(), "values are nested deeper than the limit of {}", deepestJson);
        }
        add(std::move(value));
        open_.push_back({open_.empty() ? &root_ : &open_.back().value->items.back()});
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    const LineCountingBuffer& input_;
    Json root_;
    std::vector<OpenValue> open_;
    std::string key_;
    std::size_t count_ = 0;
};

} // namespace

Result<Json> parseJson(std::string_view text) {
    return guarded("", [text]() -> Result<Json> {
        LineCountingBuffer buffer(text);
        std::istream stream(&buffer);
        TreeBuilder builder(buffer);
        // The library takes a zero byte for the end.
        if (!nlohmann::json::sax_parse(stream, &builder) || !buffer.ranOut()) {
            refuse(buffer.line(), "not valid JSON in UTF-8: there is a zero byte");
        }
        return builder.take();
    });
}

std::string jsonString(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace yardwright
