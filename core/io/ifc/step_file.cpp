#include "core/io/ifc/step_file.h"

#include "core/base/plain_line.h"

#include <fmt/chrono.h>
#include <fmt/ranges.h>

namespace yardwright::ifc {

std::string real(double value) {
    const std::string text = fmt::format("{}", value + 0.0);
    const auto exponent = std::ranges::find(text, 'e');
    const std::string digits(text.begin(), exponent);
    return fmt::format("{}{}{}", digits, std::ranges::count(digits, '.') == 0 ? "." : "",
                       exponent == text.end() ? "" : "E" + std::string(exponent + 1, text.end()));
}

std::string stringOf(std::string_view text) {
    std::string result = "'";
    for (const char32_t letter : lettersOf(plainLine(text))) {
        const auto code = static_cast<std::uint32_t>(letter);
        if (code > 0xFFFF) {
            result += fmt::format(R"(\X4\{:08X}\X0\)", code);
        } else if (code > 0x7E) {
            result += fmt::format(R"(\X2\{:04X}\X0\)", code);
        } else {
            result.append(letter == U'\'' || letter == U'\\' ? 2 : 1, static_cast<char>(letter));
        }
    }
    return result + "'";
}

std::string label(std::string_view text) {
    return stringOf(utf8Of(lettersOf(text).substr(0, 255)));
}

std::string listOf(const std::vector<std::string>& items) {
    return fmt::format("({})", fmt::join(items, ","));
}

void StepFile::seedIds(std::string_view key) {
    std::seed_seq seed(key.begin(), key.end());
    random_.seed(seed);
}

std::string StepFile::newId() {
    // 128 bits, as two and then six at a time.
    constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_$";
    std::string id{'\'', digits[random_() % 4]};
    for (int count = 0; count < 21; ++count) {
        id += digits[random_() % digits.size()];
    }
    return id + "'";
}

std::string StepFile::point(const Vec2& at) {
    return add("IFCCARTESIANPOINT(({},{}))", real(at.x()), real(at.y()));
}

std::string StepFile::placement(const Pose& pose) {
    const std::string location = point(pose.point);
    return add("IFCAXIS2PLACEMENT2D({},{})", location,
               add("IFCDIRECTION(({},{}))", real(std::cos(pose.heading)), real(std::sin(pose.heading))));
}

std::string StepFile::text(std::string_view fileName, std::string_view author, std::string_view organisation) const {
    return fmt::format("ISO-10303-21;\nHEADER;\n"
                       "FILE_DESCRIPTION(('ViewDefinition [Alignment-basedView]'),'2;1');\n"
                       "FILE_NAME({0},'{1:%Y-%m-%dT%H:%M:%S}Z',({2}),({3}),'{4}','{4}','');\n"
                       "FILE_SCHEMA(('IFC4X3_ADD2'));\nENDSEC;\nDATA;\n{5}ENDSEC;\nEND-ISO-10303-21;\n",
                       label(fileName), fmt::gmtime(std::time(nullptr)), label(author), label(organisation),
                       "Yardwright " YARDWRIGHT_VERSION, data_);
}

} // namespace yardwright::ifc
