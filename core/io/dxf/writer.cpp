// The half of Writer that writes entities. What a file needs round them is in writer_sections.cpp.
#include "core/io/dxf/writer.h"

#include "core/base/plain_line.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/drawing/site_drawing.h"

namespace yardwright::dxf {
namespace {

double degreesOf(double radians) {
    const double angle = wrapAngle(radians);
    return (angle < 0.0 ? angle + 2.0 * pi : angle + 0.0) * 180.0 / pi;
}

/// As many whole letters as a name or a piece of extended data can hold.
std::string shortened(std::string_view text, std::size_t bytes) {
    std::size_t end = std::min(text.size(), bytes);
    while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
        --end;
    }
    return std::string(text.substr(0, end));
}

/// In any string, ^J is a control character and \U+0041 a letter. In a TEXT, %%d and the like are symbols too.
std::string escaped(std::string_view words, bool isText) {
    const std::string plain = plainLine(words);
    std::string result;
    for (std::size_t i = 0; i < plain.size(); ++i) {
        const std::string_view rest = std::string_view(plain).substr(i);
        if (rest.front() == '^') {
            result += "^ ";
        } else if (rest.front() == '\\' && rest.size() > 2 && rest[2] == '+') {
            result += "\\U+005C";
        } else if (isText && rest.front() == '%' && (rest.starts_with("%%") || (i > 0 && plain[i - 1] == '%'))) {
            result += "%%%";
        } else {
            result += rest.front();
        }
    }
    return result;
}

/// A dimension's words are an MTEXT, with braces for grouping, and in which <> stands for the figure.
std::string dimensionText(std::string_view prefix) {
    std::string result;
    for (const char letter : plainLine(prefix)) {
        if (std::string_view("\\{}").find(letter) != std::string_view::npos) {
            result += {'\\', letter};
        } else if (letter == '%' || letter == '<') {
            result += {'{', letter, '}'};
        } else {
            result += letter == '^' ? std::string("^ ") : std::string(1, letter);
        }
    }
    return result + (result.empty() ? "<>" : " <>");
}

} // namespace

void Writer::begin(const LayerStyle& layer, std::string_view name) {
    LayerStyle style = layer;
    style.name = trimmed(shortened(plainLine(layer.name), 255));
    std::ranges::replace_if(
        style.name, [](char letter) { return std::string_view("<>/\\\":;?*|,=`^").find(letter) != std::string::npos; },
        '_');
    // Two of the scene's layers may come to one name, and then nothing that is shown must be hidden.
    LayerStyle& known = layers_.try_emplace(lowerCase(style.name), style).first->second;
    known.hidden = known.hidden && layer.hidden;
    layer_ = known.name;
    name_ = shortened(escaped(name, false), 255);
}

void Writer::put(int code, const Vec2& point) {
    put(code, point.x() + 0.0);
    put(code + 10, point.y() + 0.0);
}

std::string Writer::record(std::string_view kind, std::string_view owner, int handleCode) {
    std::string handle = fmt::format("{:X}", ++lastHandle_);
    put(0, kind);
    put(handleCode, handle);
    put(330, owner);
    return handle;
}

void Writer::entity(std::string_view kind, std::string_view subclass) {
    record(kind, owner_);
    put(100, "AcDbEntity");
    put(8, layer_);
    put(100, subclass);
}

void Writer::endEntity() {
    if (!name_.empty() && out_ == &entities_) {
        put(1001, "YARDWRIGHT");
        put(1000, name_);
    }
}

void Writer::line(const Vec2& from, const Vec2& to) {
    entity("LINE", "AcDbLine");
    put(10, from);
    put(11, to);
    endEntity();
    extents_.extend(from).extend(to);
}

void Writer::circle(const Vec2& centre, double radius) {
    entity("CIRCLE", "AcDbCircle");
    put(10, centre);
    put(40, radius);
    endEntity();
    extents_.extend(centre);
}

void Writer::arc(const Vec2& centre, double radius, double from, double to) {
    entity("ARC", "AcDbCircle");
    put(10, centre);
    put(40, radius);
    put(100, "AcDbArc");
    put(50, degreesOf(from));
    put(51, degreesOf(to));
    endEntity();
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        extents_.extend(Vec2(centre + radius * directionOf(std::lerp(from, to, share))));
    }
}

void Writer::polyline(const std::vector<Vertex>& vertices, bool closed) {
    entity("LWPOLYLINE", "AcDbPolyline");
    put(90, vertices.size());
    put(70, closed ? 1 : 0);
    for (const Vertex& vertex : vertices) {
        put(10, vertex.at);
        if (vertex.bulge != 0.0) {
            put(42, vertex.bulge);
        }
        extents_.extend(vertex.at);
    }
    endEntity();
}

void Writer::text(const Pose& at, std::string_view words, double height, Justify justify) {
    constexpr int middle = 2;
    entity("TEXT", "AcDbText");
    put(10, at.point);
    put(40, height);
    put(1, shortened(escaped(words, true), 2048));
    put(50, degreesOf(at.heading));
    put(72, static_cast<int>(justify));
    put(11, at.point);
    put(100, "AcDbText");
    put(73, middle);
    endEntity();
    extents_.extend(at.point);
}

void Writer::dimension(const Vec2& from, const Vec2& to, double offset, std::string_view prefix) {
    const Pose start{from, headingOf(to - from)};
    const double length = (to - from).norm();
    Pose words{start.ahead(length / 2.0, offset), readableHeading(start.heading)};
    words.point = words.ahead(0.0, textHeight);
    // Readers show the block, and work the dimension out anew only when it is edited.
    const std::string block = fmt::format("*D{}", blockRecords_.size() - 1);
    beginBlock(block);
    line(start.ahead(0.0, offset), start.ahead(length, offset));
    for (const double along : {0.0, length}) {
        line(start.ahead(along), start.ahead(along, offset));
        line(start.ahead(along - 0.7, offset - 0.7), start.ahead(along + 0.7, offset + 0.7));
    }
    text(words, fmt::format("{}{}{:.2f} m", prefix, prefix.empty() ? "" : " ", length), textHeight);
    endBlock();

    constexpr int rotatedWithOwnBlock = 32;
    entity("DIMENSION", "AcDbDimension");
    put(2, block);
    put(10, start.ahead(length, offset));
    put(11, words.point);
    put(70, rotatedWithOwnBlock);
    put(71, 5);
    put(42, length);
    put(1, dimensionText(prefix));
    put(3, "Standard");
    put(100, "AcDbAlignedDimension");
    put(13, from);
    put(14, to);
    put(50, degreesOf(start.heading));
    put(100, "AcDbRotatedDimension");
    endEntity();
}

} // namespace yardwright::dxf
