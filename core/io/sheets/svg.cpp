#include "core/io/sheets/svg.h"

#include "core/base/plain_line.h"
#include "core/io/landxml/xml.h"
#include "core/io/sheets/sheet_painting.h"

namespace yardwright::sheet {
namespace {

/// To a thousandth of a millimetre.
std::string numberOf(double value) {
    return fmt::format("{}", std::round(value * 1e3) / 1e3 + 0.0);
}

std::string textOf(Colour colour) {
    return fmt::format("#{:06x}", colour);
}

XmlElement faded(XmlElement element, double opacity) {
    if (opacity < 1.0) {
        element.attributes.emplace_back("opacity", numberOf(opacity));
    }
    return element;
}

class Writer {
public:
    explicit Writer(double height) : flip_(Eigen::Translation2d(0.0, height) * Eigen::Scaling(1.0, -1.0)) {}

    [[nodiscard]] std::string pointsOf(const std::vector<Vec2>& points) const {
        std::string text;
        for (const Vec2& point : points) {
            const Vec2 at = flip_ * point;
            text += fmt::format("{}{},{}", text.empty() ? "" : " ", numberOf(at.x()), numberOf(at.y()));
        }
        return text;
    }

    XmlElement operator()(const Line& line) const {
        XmlElement xml{line.points.size() > 2 && line.points.front() == line.points.back() ? "polygon" : "polyline",
                       {{"points", pointsOf(line.points)},
                        {"fill", "none"},
                        {"stroke", textOf(line.colour)},
                        {"stroke-width", numberOf(line.width)}}};
        if (line.dashed) {
            xml.attributes.emplace_back("stroke-dasharray",
                                        numberOf(dashLength * line.width) + " " + numberOf(gapLength * line.width));
        }
        return faded(std::move(xml), line.opacity);
    }

    XmlElement operator()(const Area& area) const {
        return faded({"polygon", {{"points", pointsOf(area.points)}, {"fill", textOf(area.colour)}}}, area.opacity);
    }

    XmlElement operator()(const Text& text) const {
        static const std::array<std::string, 3> anchors{"start", "middle", "end"};
        XmlElement xml{"text",
                       {{"transform", fmt::format("translate({}) rotate({})", pointsOf({text.at.point}),
                                                  numberOf(-text.at.heading * 180.0 / pi))},
                        {"font-size", numberOf(text.size)},
                        {"text-anchor", anchors.at(static_cast<std::size_t>(text.align))},
                        {"fill", textOf(text.colour)}},
                       plainLine(text.words)};
        if (text.bold) {
            xml.attributes.emplace_back("font-weight", "bold");
        }
        return xml;
    }

    XmlElement operator()(const Image& image) const {
        const Eigen::Matrix3d m = (flip_ * image.toPaper).matrix();
        return faded({"image",
                      {{"width", std::to_string(image.raster->width)},
                       {"height", std::to_string(image.raster->height)},
                       {"transform",
                        fmt::format("matrix({} {} {} {} {} {})", m(0, 0), m(1, 0), m(0, 1), m(1, 1), m(0, 2), m(1, 2))},
                       {"xlink:href", dataUriOf(*image.raster)}}},
                     image.opacity);
    }

private:
    Eigen::Affine2d flip_;
};

} // namespace

std::string svgOf(const Sheet& sheet) {
    const std::string width = numberOf(sheet.size.x());
    const std::string height = numberOf(sheet.size.y());
    XmlElement root{"svg",
                    {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                     {"width", width + "mm"},
                     {"height", height + "mm"},
                     {"viewBox", fmt::format("0 0 {} {}", width, height)},
                     {"xml:space", "preserve"},
                     {"font-family", "DejaVu Sans, Verdana, sans-serif"},
                     {"fill-rule", "evenodd"},
                     {"stroke-linejoin", "round"}}};
    root.children.push_back({.name = "title", .text = plainLine(sheet.title)});
    root.children.push_back({"rect", {{"width", width}, {"height", height}, {"fill", textOf(white)}}});
    const Writer writer(sheet.size.y());
    for (const Group& group : sheet.groups) {
        XmlElement xml{"g", {{"class", group.name}}};
        if (!group.clip.isEmpty()) {
            const std::string id = fmt::format("window-{}", root.children.size());
            root.children.push_back(
                {"clipPath", {{"id", id}}, {}, {{"polygon", {{"points", writer.pointsOf(edgeOf(group.clip))}}}}});
            xml.attributes.emplace_back("clip-path", fmt::format("url(#{})", id));
        }
        for (const Item& item : group.items) {
            xml.children.push_back(std::visit(writer, item));
        }
        root.children.push_back(std::move(xml));
    }
    return xmlText(root);
}

} // namespace yardwright::sheet
