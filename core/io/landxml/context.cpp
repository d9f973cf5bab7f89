#include "core/io/landxml/context.h"

#include "core/base/units.h"

#include <algorithm>

namespace yardwright::landxml {
namespace {

constexpr double foot = 0.3048;
constexpr double surveyFoot = 1200.0 / 3937.0;

double metresPer(const XmlElement& units, std::string_view unit) {
    static const std::map<std::string_view, double> sizes{
        {"millimeter", 0.001}, {"centimeter", 0.01}, {"meter", 1.0},
        {"kilometer", 1000.0}, {"inch", 0.0254},     {"foot", foot},
        {"feet", foot},        {"mile", 1609.344},   {"USSurveyFoot", surveyFoot},
        {"miles", 1609.344}};
    const auto found = sizes.find(trimmed(unit));
    if (found == sizes.end()) {
        refuse(units.line, "unknown unit of length \"{}\"; the usual ones are meter, foot and USSurveyFoot", unit);
    }
    return found->second;
}

double numberFrom(std::string_view text, const XmlElement& element, std::string_view what) {
    constexpr double largest = 1e100; // Keeps products finite.
    const std::optional<double> number = parseNumber(text);
    if (!number || std::abs(*number) > largest) {
        refuse(element.line, "\"{:.40}\" in {} is not a usable number{}", text, what,
               text.find(',') == std::string_view::npos
                   ? ""
                   : translated("; use a decimal point, and spaces between numbers"));
    }
    return *number;
}

} // namespace

Context::Context(const XmlElement& root, std::string fileName) : fileName_(std::move(fileName)) {
    readUnits(root);
    indexPoints(root);
}

void Context::readUnits(const XmlElement& root) {
    const XmlElement* units = root.child("Units");
    const XmlElement* system = units == nullptr || units->children.empty() ? nullptr : &units->children.front();
    const auto linearUnit = system == nullptr ? std::nullopt : system->attribute("linearUnit");
    if (!linearUnit) {
        refuse((units == nullptr ? root : *units).line,
               "the file does not say whether it is in metres or feet: Units with a linearUnit is missing");
    }
    imperial_ = system->name == "Imperial";
    metresPerUnit_ = metresPer(*system, *linearUnit);
    const std::string_view levelUnit = system->attribute("elevationUnit").value_or(*linearUnit);
    // There is only one word for feet of elevation, whichever foot is meant.
    const bool sameFoot = levelUnit == "feet" && metresPerUnit_ == surveyFoot;
    metresPerLevelUnit_ = sameFoot ? surveyFoot : metresPer(*system, levelUnit);
    if (metresPerLevelUnit_ != metresPerUnit_) {
        warn(*system, "levels are read in {} and lengths in {}, as stated", levelUnit, *linearUnit);
    }
}

void Context::indexPoints(const XmlElement& group) {
    for (const XmlElement& child : group.children) {
        if (child.name == "CgPoints") {
            indexPoints(child);
        } else if (child.name == "CgPoint") {
            namedPoints_.emplace(child.attribute("name").value_or(""), &child);
        }
    }
}

std::optional<double> Context::length(const XmlElement& element, std::string_view key) const {
    const std::optional<double> number = numberIn(element, key);
    return number ? std::optional(*number * metresPerUnit_) : std::nullopt;
}

double Context::requiredLength(const XmlElement& element, std::string_view key) const {
    const std::optional<double> value = length(element, key);
    if (!value) {
        refuse(element.line, "{} has no {}", element.name, key);
    }
    return *value;
}

std::optional<Point> Context::point(const XmlElement& element, std::string_view child) const {
    const XmlElement* holder = element.child(child);
    if (holder == nullptr) {
        return std::nullopt;
    }
    if (const auto name = holder->attribute("pntRef"); name && trimmed(holder->text).empty()) {
        const auto found = namedPoints_.find(*name);
        if (found == namedPoints_.end()) {
            refuse(holder->line, "there is no CgPoint named \"{}\"", *name);
        }
        holder = found->second;
    }
    const std::vector<double> numbers = numbersIn(*holder);
    if (numbers.size() != 2 && numbers.size() != 3) {
        refuse(holder->line, "{} must hold northing, easting and perhaps a level", holder->name);
    }
    return Point{Vec2(numbers[1], numbers[0]) * metresPerUnit_,
                 numbers.size() == 3 ? std::optional(numbers[2] * metresPerLevelUnit_) : std::nullopt};
}

Point Context::requiredPoint(const XmlElement& element, std::string_view child) const {
    const std::optional<Point> found = point(element, child);
    if (!found) {
        refuse(element.line, "{} has no {}", element.name, child);
    }
    return *found;
}

void Context::leaveOutAllBut(const XmlElement& element, const std::vector<std::string_view>& used) {
    for (const XmlElement& child : element.children) {
        if (std::ranges::count(used, child.name) == 0) {
            ++leftOut_.try_emplace(child.name, LeftOut{child.line}).first->second.count;
        }
    }
}

std::vector<Error> Context::warnings() const {
    std::vector<Error> all = warnings_;
    for (const auto& [name, entry] : leftOut_) {
        const std::string more = entry.count > 1 ? translated(" ({} times)", entry.count) : "";
        all.push_back(
            {translated("{} is left out{}{}", name, more,
                        name == "Feature" ? translated("; it holds the exporting program's own notes, and no geometry")
                                          : ""),
             fileName_, entry.firstLine});
    }
    std::ranges::stable_sort(all, {}, &Error::line);
    return all;
}

std::optional<double> numberIn(const XmlElement& element, std::string_view key) {
    const std::string_view text = trimmed(element.attribute(key).value_or(""));
    return text.empty() ? std::nullopt : std::optional(numberFrom(text, element, key));
}

std::vector<double> numbersIn(const XmlElement& element) {
    std::vector<double> numbers;
    for (std::string_view rest = trimmed(element.text); !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n"));
        numbers.push_back(numberFrom(word, element, element.name));
        rest = trimmed(rest.substr(word.size()));
    }
    return numbers;
}

std::optional<double> rotationIn(const XmlElement& element, std::string_view key) {
    const std::string_view word = trimmed(element.attribute(key).value_or(""));
    if (word.empty()) {
        return std::nullopt;
    }
    if (word != "cw" && word != "ccw") {
        refuse(element.line, "{} must be cw or ccw, not \"{}\"", key, word);
    }
    return word == "ccw" ? 1.0 : -1.0;
}

std::string metres(double value) {
    constexpr double longestPlain = 1e12;
    return std::abs(value) < longestPlain ? formatQuantity(value, Unit::Metres) : fmt::format("{:.3g} m", value);
}

} // namespace yardwright::landxml
