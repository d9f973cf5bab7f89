#pragma once

#include "core/geometry/vectors.h"
#include "core/io/landxml/xml.h"
#include "core/io/refusal.h"

#include <map>

namespace yardwright::landxml {

/// A place in metres.
struct Point {
    Vec2 plan = Vec2::Zero();
    std::optional<double> level;
};

/// What every part of one import needs: the file's units and named points, and the warnings so far.
/// Whatever reads a value throws a Refusal if it is malformed.
class Context {
public:
    Context(const XmlElement& root, std::string fileName);

    [[nodiscard]] bool isImperial() const { return imperial_; }
    [[nodiscard]] double metresPerUnit() const { return metresPerUnit_; }
    [[nodiscard]] double metresPerLevelUnit() const { return metresPerLevelUnit_; }

    /// An attribute that is a length or a station, in metres.
    [[nodiscard]] std::optional<double> length(const XmlElement& element, std::string_view key) const;
    [[nodiscard]] double requiredLength(const XmlElement& element, std::string_view key) const;

    /// The child that holds northing, easting and perhaps level, or that names a CgPoint.
    [[nodiscard]] std::optional<Point> point(const XmlElement& element, std::string_view child) const;
    [[nodiscard]] Point requiredPoint(const XmlElement& element, std::string_view child) const;

    template <typename... Args>
    void warn(const XmlElement& element, fmt::format_string<Args...> cause, Args&&... args) {
        warnings_.push_back({translated(cause, std::forward<Args>(args)...), fileName_, element.line});
    }

    /// Notes the element's children of any other name as left out.
    void leaveOutAllBut(const XmlElement& element, const std::vector<std::string_view>& used);

    /// In order of line, with one for each name that was left out.
    [[nodiscard]] std::vector<Error> warnings() const;

private:
    struct LeftOut {
        int firstLine = 0;
        int count = 0;
    };

    void readUnits(const XmlElement& root);
    void indexPoints(const XmlElement& group);

    std::string fileName_;
    bool imperial_ = false;
    double metresPerUnit_ = 1.0;
    double metresPerLevelUnit_ = 1.0;
    std::map<std::string_view, const XmlElement*> namedPoints_;
    std::vector<Error> warnings_;
    std::map<std::string, LeftOut> leftOut_;
};

/// An attribute as a plain number. An empty one counts as absent.
std::optional<double> numberIn(const XmlElement& element, std::string_view key);

/// The numbers of an element's text.
std::vector<double> numbersIn(const XmlElement& element);

/// +1 for "ccw" and -1 for "cw".
std::optional<double> rotationIn(const XmlElement& element, std::string_view key);

/// For messages.
std::string metres(double value);

} // namespace yardwright::landxml
