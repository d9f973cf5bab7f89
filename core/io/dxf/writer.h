#pragma once

#include "core/geometry/vectors.h"

#include <fmt/format.h>

#include <map>
#include <string>
#include <vector>

namespace yardwright::dxf {

struct LayerStyle {
    std::string name; ///< Any text; what a layer's name cannot hold is replaced.
    int colour = 7;   ///< One of AutoCAD's 255. 7 is black on white, and white on black.
    bool hidden = false;
    bool locked = false;
};

/// A corner of a polyline, and the tangent of a quarter of the turn of the arc from there to the next.
struct Vertex {
    Vec2 at;
    double bulge = 0.0;
};

enum class Justify { Left, Centre, Right };

/// Collects a drawing in metres as text DXF of AutoCAD 2007, the first in UTF-8.
class Writer {
public:
    Writer();

    /// What follows goes on this layer. If it has a name, each entity carries that as extended data.
    void begin(const LayerStyle& layer, std::string_view name = {});

    void line(const Vec2& from, const Vec2& to);
    void circle(const Vec2& centre, double radius);

    /// Anticlockwise, between two headings from its centre.
    void arc(const Vec2& centre, double radius, double from, double to);
    void polyline(const std::vector<Vertex>& vertices, bool closed = false);

    /// One line of words that no program reads as codes. `at` is half way up them.
    void text(const Pose& at, std::string_view words, double height, Justify justify = Justify::Centre);

    /// A dimension whose line lies at an offset to the left of the points.
    void dimension(const Vec2& from, const Vec2& to, double offset, std::string_view prefix);

    [[nodiscard]] std::string finish();

    /// Metres, which is 2 mm at 1:1000.
    static constexpr double textHeight = 2.0;

private:
    template <typename Value>
    void put(int code, const Value& value) {
        *out_ += fmt::format("{:>3}\n{}\n", code, value);
    }
    void put(int code, const Vec2& point);

    /// Gives its handle.
    std::string record(std::string_view kind, std::string_view owner, int handleCode = 5);
    void entity(std::string_view kind, std::string_view subclass);
    void endEntity();

    /// The entities between these two go into a block.
    void beginBlock(const std::string& name);
    void endBlock();

    void putHeader();
    void putTables();
    void putObjects();

    std::string entities_;
    std::string blocks_;
    std::string* out_ = &entities_;
    unsigned lastHandle_ = 0x20;                                    ///< Those below are fixed.
    std::vector<std::pair<std::string, std::string>> blockRecords_; ///< Names and handles; the model space first.
    std::string owner_;
    std::map<std::string, LayerStyle> layers_; ///< By name in lower case.
    std::string layer_ = "0";
    std::string name_;
    Box2 extents_;
};

} // namespace yardwright::dxf
