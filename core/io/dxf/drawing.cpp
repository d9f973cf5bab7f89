#include "core/io/dxf/drawing.h"

#include "core/base/text.h"
#include "core/io/dxf/curves.h"
#include "core/io/line_scanner.h"
#include "core/io/refusal.h"
#include "core/io/text_blocks.h"
#include "core/track/limits.h"

#include <unicode/unistr.h>

#include <charconv>
#include <fstream>

namespace yardwright::dxf {
namespace {

constexpr std::size_t largestDrawing = 128; // Megabytes.
constexpr std::size_t mostPoints = 4'000'000;
constexpr int deepestBlock = 32;

/// These say nothing of where people can walk, so they go without a warning.
constexpr std::array remarks{"TEXT",   "MTEXT", "DIMENSION", "LEADER", "MULTILEADER", "ATTDEF", "ATTRIB",
                             "SEQEND", "POINT", "VIEWPORT",  "VERTEX", "XLINE",       "RAY"};

/// The value of a variable of the header; null if there is none.
const Group* variableIn(std::span<const Record> header, std::string_view name) {
    const std::span<const Group> groups = header.empty() ? std::span<const Group>() : header.front().groups;
    const auto found = std::ranges::find(groups, name, &Group::value);
    return groups.end() - found < 2 ? nullptr : &found[1];
}

/// The Windows code page that a drawing from before AutoCAD 2007 states. Later ones are in UTF-8, and give nothing.
std::string statedEncoding(std::span<const Record> header) {
    const Group* version = variableIn(header, "$ACADVER");
    const Group* page = variableIn(header, "$DWGCODEPAGE");
    const std::string name = page != nullptr ? lowerCase(std::string(page->value)) : "";
    return version != nullptr && version->value < "AC1021" && name.starts_with("ansi_") ? "windows-" + name.substr(5)
                                                                                        : "";
}

/// A letter that the code page lacks is written like \U+58C1.
std::string unescaped(std::string name) {
    constexpr std::size_t length = 7;
    for (std::size_t at = 0; (at = name.find("\\U+", at)) != std::string::npos && at + length <= name.size(); ++at) {
        std::uint16_t letter = 0;
        if (std::from_chars(&name[at + 3], &name[at + length], letter, 16).ptr == &name[at + length]) {
            std::string bytes;
            name.replace(at, length, icu::UnicodeString(static_cast<char16_t>(letter)).toUTF8String(bytes));
        }
    }
    return name;
}

/// Metres in the unit that $INSUNITS names; nothing for a drawing that has none.
std::optional<double> statedUnit(std::span<const Record> header) {
    static const std::map<double, double> lengths{{1, 0.0254},  {2, 0.3048}, {4, 0.001},
                                                  {5, 0.01},    {6, 1.0},    {7, 1000.0},
                                                  {10, 0.9144}, {14, 0.1},   {21, 1200.0 / 3937.0}};
    const Group* unit = variableIn(header, "$INSUNITS");
    if (unit == nullptr || unit->number() == 0.0) {
        return std::nullopt;
    }
    if (!lengths.contains(unit->number())) {
        refuse(unit->line, "$INSUNITS is {}, which is no unit for a floor plan; name its unit", unit->value);
    }
    return lengths.at(unit->number());
}

/// The section's own record, and all up to its end. Empty if there is none.
std::span<const Record> sectionOf(std::span<const Record> records, std::string_view name) {
    const auto start = std::ranges::find_if(
        records, [name](const Record& record) { return record.kind == "SECTION" && record.text(2) == name; });
    return {start, std::ranges::find(start, records.end(), "ENDSEC", &Record::kind)};
}

/// How the entities of the model space or of a block are put into the plan.
struct Placement {
    Eigen::Affine2d toPlan;
    std::string_view layer = "0"; ///< Which what is on layer 0 takes.
    int depth = 0;
};

class Flattener {
public:
    Flattener(std::span<const Record> blocks, const Progress& progress) : progress_(progress) {
        for (auto start = blocks.begin();
             (start = std::ranges::find(start, blocks.end(), "BLOCK", &Record::kind)) != blocks.end();) {
            const auto end = std::ranges::find(start, blocks.end(), "ENDBLK", &Record::kind);
            blocks_[lowerCase(std::string(start->text(2)))] = {start, end};
            start = end;
        }
    }

    void add(std::span<const Record> entities, const Placement& placement) {
        for (auto entity = entities.begin(); entity != entities.end(); ++entity) {
            spend(1, entity->line);
            const bool onPaper = entity->number(67) != 0.0;
            if (onPaper || std::ranges::count(remarks, entity->kind) > 0) {
                continue;
            }
            const std::string_view own = entity->text(8);
            const std::string_view layer = own.empty() || own == "0" ? placement.layer : own;
            const auto end =
                std::find_if(entity + 1, entities.end(), [](const Record& each) { return each.kind != "VERTEX"; });
            if (!liesFlat(*entity) || !(entity->kind == "INSERT" ? insert(*entity, layer, placement)
                                                                 : addPath({entity, end}, layer, placement))) {
                layerNamed(layer).leftOut[wellFormed(entity->kind)].push_back(entity->line);
            }
        }
    }

    std::map<std::string, Layer> layers;

private:
    Layer& layerNamed(std::string_view name) {
        const std::string text = unescaped(wellFormed(name));
        return layers.try_emplace(lowerCase(text), Layer{text}).first->second;
    }

    /// Blocks within blocks can make a small file draw without end.
    void spend(std::size_t points, int line) {
        constexpr std::size_t betweenLooks = 4096;
        if ((spent_ + points) / betweenLooks != spent_ / betweenLooks) {
            advanceOrRefuse(progress_, 0.5);
        }
        if ((spent_ += points) > mostPoints) {
            refuse(line, "the drawing has more than the limit of {} points; save only the layers that are needed",
                   mostPoints);
        }
    }

    bool addPath(std::span<const Record> records, std::string_view layer, const Placement& placement) {
        const Record& entity = records.front();
        const double scale = placement.toPlan.linear().colwise().norm().maxCoeff();
        std::optional<std::vector<Vec2>> points = pointsAlong(records, chordTolerance / scale);
        if (!points) {
            return false;
        }
        spend(points->size(), entity.line);
        for (Vec2& point : *points) {
            point = placement.toPlan * point;
            if (!point.allFinite() || point.cwiseAbs().maxCoeff() > coordinateRange.most) {
                refuse(entity.line, "this {} reaches more than {} m from the origin", entity.kind,
                       coordinateRange.most);
            }
        }
        points->erase(std::unique(points->begin(), points->end()), points->end());
        if (points->size() > 1) {
            const double width = entity.kind.ends_with("POLYLINE") ? entity.number(43, entity.number(40)) : 0.0;
            layerNamed(layer).paths.push_back({std::move(*points), entity.line, scale * width});
        }
        return true;
    }

    bool insert(const Record& entity, std::string_view layer, const Placement& placement) {
        constexpr int externalFlag = 4;
        const auto found = blocks_.find(lowerCase(std::string(entity.text(2))));
        if (found == blocks_.end() || found->second.front().hasFlag(externalFlag)) {
            return false;
        }
        if (placement.depth == deepestBlock) {
            refuse(entity.line, "the block {} holds itself, or lies more than {} blocks deep",
                   quotedWord(entity.text(2)), deepestBlock);
        }
        const Record& block = found->second.front();
        const Eigen::Affine2d turned = placement.toPlan * planeOf(entity) *
                                       Eigen::Translation2d(entity.number(10), entity.number(20)) *
                                       Eigen::Rotation2Dd(entity.number(50) * pi / 180.0);
        const Eigen::Affine2d scaled = Eigen::Scaling(entity.number(41, 1.0), entity.number(42, 1.0)) *
                                       Eigen::Affine2d(Eigen::Translation2d(-block.number(10), -block.number(20)));
        const auto countOf = [&entity](int code) {
            return static_cast<int>(std::clamp(entity.number(code), 1.0, 1e9));
        };
        for (int row = 0; row < countOf(71); ++row) {
            for (int column = 0; column < countOf(70); ++column) {
                spend(1, entity.line);
                const Eigen::Translation2d shift(column * entity.number(44), row * entity.number(45));
                add(found->second.subspan(1), {turned * shift * scaled, layer, placement.depth + 1});
            }
        }
        return true;
    }

    const Progress& progress_;
    std::map<std::string, std::span<const Record>> blocks_;
    std::size_t spent_ = 0;
};

void refuseBinary(const std::filesystem::path& path) {
    constexpr std::string_view mark = "AutoCAD Binary DXF";
    std::string start(mark.size(), ' ');
    if (std::error_code absent; std::filesystem::is_regular_file(path, absent) &&
                                std::ifstream(path).read(start.data(), std::ssize(start)) && start == mark) {
        refuse(0, "this is binary DXF; save it as ASCII DXF");
    }
}

} // namespace

Drawing readDrawing(const std::filesystem::path& path, const ImportOptions& options, const Progress& progress) {
    refuseBinary(path);
    const std::string text = readText({path, options.encoding, largestDrawing});
    const std::vector<Group> groups = groupsOf(text);
    const std::vector<Record> records = recordsOf(groups);
    advanceOrRefuse(progress, 0.3);
    const std::span<const Record> header = sectionOf(records, "HEADER");
    if (options.encoding.empty() && !statedEncoding(header).empty() && wellFormed(text) != text) {
        return readDrawing(path, {.encoding = statedEncoding(header), .unit = options.unit}, progress);
    }
    const std::span<const Record> entities = sectionOf(records, "ENTITIES");
    if (entities.empty()) {
        refuse(0, "the drawing has no ENTITIES section");
    }
    const double unit = options.unit ? metresPer(*options.unit) : statedUnit(header).value_or(1.0);
    Flattener flattener(sectionOf(records, "BLOCKS"), progress);
    flattener.add(entities.subspan(1), {Eigen::Affine2d(Eigen::Scaling(unit))});

    Drawing drawing;
    for (auto& [key, layer] : flattener.layers) {
        if (layer.name.find("\uFFFD") != std::string::npos) {
            drawing.warnings.push_back(
                {translated("the layer name {} is not UTF-8; to read it right, name its encoding",
                            quotedWord(layer.name)),
                 path.string()});
        }
        drawing.layers.push_back(std::move(layer));
    }
    drawing.metresInUnit = unit;
    return drawing;
}

} // namespace yardwright::dxf
