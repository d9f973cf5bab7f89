// The half of Writer that writes the header, tables, blocks and objects, without which CAD programs refuse a file.

#include "core/io/dxf/writer.h"

namespace yardwright::dxf {
namespace {

// Handles of what is referred to before it is written.
constexpr std::string_view blockTable = "1";
constexpr std::string_view rootDictionary = "C";
constexpr std::string_view groupDictionary = "D";
constexpr std::string_view plotStyles = "E";
constexpr std::string_view normalPlotStyle = "F";

} // namespace

Writer::Writer() {
    layers_["0"] = {"0"};
    for (const char* space : {"*Model_Space", "*Paper_Space"}) {
        beginBlock(space);
        endBlock();
    }
}

void Writer::beginBlock(const std::string& name) {
    owner_ = fmt::format("{:X}", ++lastHandle_);
    blockRecords_.emplace_back(name, owner_);
    out_ = &blocks_;
    entity("BLOCK", "AcDbBlockBegin");
    put(2, name);
    put(70, name.starts_with("*D") ? 1 : 0);
    put(10, Vec2(0.0, 0.0));
    put(3, name);
    put(1, "");
}

void Writer::endBlock() {
    entity("ENDBLK", "AcDbBlockEnd");
    out_ = &entities_;
    owner_ = blockRecords_.front().second;
}

void Writer::putHeader() {
    const auto variable = [this](std::string_view name, int code, const auto& value) {
        put(9, name);
        put(code, value);
    };
    constexpr int metres = 6;
    variable("$ACADVER", 1, "AC1021");
    variable("$DWGCODEPAGE", 3, "ANSI_1252");
    variable("$INSUNITS", 70, metres);
    variable("$MEASUREMENT", 70, 1);
    variable("$EXTMIN", 10, Vec2(extents_.min()));
    put(30, 0);
    variable("$EXTMAX", 10, Vec2(extents_.max()));
    put(30, 0);
    variable("$HANDSEED", 5, fmt::format("{:X}", lastHandle_ + 1));
}

void Writer::putTables() {
    std::string table;
    std::string kind;
    const auto beginTable = [&](const std::string& name, std::size_t count) {
        if (!kind.empty()) {
            put(0, "ENDTAB");
        }
        kind = name;
        table = name == "BLOCK_RECORD" ? std::string(blockTable) : fmt::format("{:X}", ++lastHandle_);
        *out_ +=
            fmt::format("  0\nTABLE\n  2\n{}\n  5\n{}\n330\n0\n100\nAcDbSymbolTable\n 70\n{}\n", name, table, count);
    };
    const auto entry = [&](std::string_view subclass, std::string_view name, int flags = 0) {
        record(kind, table, kind == "DIMSTYLE" ? 105 : 5);
        put(100, "AcDbSymbolTableRecord");
        put(100, fmt::format("AcDb{}TableRecord", subclass));
        put(2, name);
        put(70, flags);
    };
    // The drawing opens on the yard, wherever on the map that lies.
    constexpr double aspect = 1.6;
    beginTable("VPORT", 1);
    entry("Viewport", "*Active");
    put(10, Vec2(0.0, 0.0));
    put(11, Vec2(1.0, 1.0));
    put(12, Vec2(extents_.center()));
    put(40, 1.1 * std::max(extents_.sizes().y(), extents_.sizes().x() / aspect));
    put(41, aspect);
    beginTable("LTYPE", 3);
    for (const char* name : {"ByBlock", "ByLayer", "Continuous"}) {
        entry("Linetype", name);
        *out_ += "  3\n\n 72\n65\n 73\n0\n 40\n0.0\n";
    }
    beginTable("LAYER", layers_.size());
    for (const auto& [key, layer] : layers_) {
        entry("Layer", layer.name, layer.locked ? 4 : 0);
        put(62, layer.hidden ? -layer.colour : layer.colour);
        put(6, "Continuous");
        put(370, -3);
        put(390, normalPlotStyle);
    }
    beginTable("STYLE", 1);
    entry("TextStyle", "Standard");
    *out_ += " 40\n0.0\n 41\n1.0\n 50\n0.0\n 71\n0\n 42\n2.0\n  3\narial.ttf\n  4\n\n";
    beginTable("VIEW", 0);
    beginTable("UCS", 0);
    beginTable("APPID", 2);
    entry("RegApp", "ACAD");
    entry("RegApp", "YARDWRIGHT");
    beginTable("DIMSTYLE", 1);
    put(100, "AcDbDimStyleTable");
    entry("DimStyle", "Standard");
    put(3, "<> m"); // After the figure.
    put(140, textHeight);
    put(142, 0.7); // Ticks, not arrows.
    put(77, 1);    // Words above the line.
    put(271, 2);   // Decimals.
    put(278, int{'.'});
    beginTable("BLOCK_RECORD", blockRecords_.size());
    for (const auto& [name, handle] : blockRecords_) {
        *out_ += fmt::format("  0\nBLOCK_RECORD\n  5\n{}\n330\n{}\n100\nAcDbSymbolTableRecord\n"
                             "100\nAcDbBlockTableRecord\n  2\n{}\n",
                             handle, blockTable, name);
    }
    put(0, "ENDTAB");
}

void Writer::putObjects() {
    const auto object = [this](std::string_view kind, std::string_view handle, std::string_view owner) {
        put(0, kind);
        put(5, handle);
        put(330, owner);
        if (kind != "ACDBPLACEHOLDER") {
            put(100, "AcDbDictionary");
            put(281, 1);
        }
    };
    const auto member = [this](std::string_view name, std::string_view handle) {
        put(3, name);
        put(350, handle);
    };
    object("DICTIONARY", rootDictionary, "0");
    member("ACAD_GROUP", groupDictionary);
    member("ACAD_PLOTSTYLENAME", plotStyles);
    object("DICTIONARY", groupDictionary, rootDictionary);
    object("ACDBDICTIONARYWDFLT", plotStyles, rootDictionary);
    member("Normal", normalPlotStyle);
    put(100, "AcDbDictionaryWithDefault");
    put(340, normalPlotStyle);
    object("ACDBPLACEHOLDER", normalPlotStyle, plotStyles);
}

std::string Writer::finish() {
    // The tables take handles, and the header must know the last.
    std::string tables;
    out_ = &tables;
    putTables();
    std::string text;
    out_ = &text;
    const auto section = [&](std::string_view name, const auto& fill) {
        put(0, "SECTION");
        put(2, name);
        fill();
        put(0, "ENDSEC");
    };
    section("HEADER", [&] { putHeader(); });
    section("CLASSES", [&] {
        for (const auto& [kind, name] : {std::pair("ACDBDICTIONARYWDFLT", "AcDbDictionaryWithDefault"),
                                         std::pair("ACDBPLACEHOLDER", "AcDbPlaceHolder")}) {
            text += fmt::format(
                "  0\nCLASS\n  1\n{}\n  2\n{}\n  3\nObjectDBX Classes\n 90\n0\n 91\n1\n280\n0\n281\n0\n", kind, name);
        }
    });
    section("TABLES", [&] { text += tables; });
    section("BLOCKS", [&] { text += blocks_; });
    section("ENTITIES", [&] { text += entities_; });
    section("OBJECTS", [&] { putObjects(); });
    put(0, "EOF");
    out_ = &entities_;
    return text;
}

} // namespace yardwright::dxf
