#include "core/io/mesh_file.h"
#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

#include <span>

namespace yardwright {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

std::string encodingOf(const std::string& file) {
    if (file.find("sjis") != std::string::npos) {
        return "Shift_JIS";
    }
    return file.find("utf16") != std::string::npos || file.find("UTF16") != std::string::npos ? "UTF-16" : "";
}

void expectRow(const fs::path& folder, const std::vector<std::string>& row) {
    const Result<LoadedModel> loaded = readModel(folder / row[0], encodingOf(row[0]));
    ASSERT_TRUE(loaded) << errorOf(loaded);
    const Model& model = loaded->model;
    EXPECT_EQ(model.triangles.size(), std::stoul(row[1]));
    EXPECT_EQ(model.shape.triangles.size(), model.triangles.size());
    EXPECT_EQ(model.vertices.size(), std::stoul(row[2]));
    EXPECT_GE(areaOf(model.shape), std::stod(row[3]) * (1.0 - 1e-4));
    EXPECT_LE(areaOf(model.shape), std::stod(row[4]) * (1.0 + 1e-4));
    const std::vector<std::string> box = split(row[5], ' ');
    EXPECT_EQ(model.bounds.isEmpty(), box.empty());
    for (int i = 0; i < std::ssize(box); ++i) {
        const double expected = std::stod(box[static_cast<std::size_t>(i)]);
        EXPECT_NEAR(i < 3 ? model.bounds.min()[i] : model.bounds.max()[i - 3], expected, 1e-8 * std::abs(expected));
    }
    std::array<std::set<std::string>, 3> names; // Defined, undefined, textures.
    for (const MaterialRange& range : model.ranges) {
        names[range.material.defined ? 0 : 1].insert(range.material.name);
        names[2].insert(range.material.texture.name);
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        names[i].erase("");
        EXPECT_THAT(names[i], testing::UnorderedElementsAreArray(split(row[6 + i], '|')));
    }
    const auto has = [&row](const char* feature) { return row[9].find(feature) != std::string::npos; };
    const auto warns = [&loaded](const char* words) {
        return std::ranges::any_of(
            loaded->warnings, [&](const Error& warning) { return warning.cause.find(words) != std::string::npos; });
    };
    EXPECT_EQ(!model.colours.empty(), has("colours"));
    EXPECT_EQ(warns("the material file"), has("mtl-missing"));
    EXPECT_EQ(warns("which the file lacks"), has("attr-index-out-of-range"));
    EXPECT_EQ(warns("lines and points"), has("lines/points"));
    EXPECT_EQ(warns("no faces"), model.triangles.empty());
}

/// Gives the number of rows.
std::size_t expectTable(const fs::path& folder) {
    const std::vector<std::string> lines = split(contentsOf(folder / "expected.tsv"), '\n');
    for (const std::string& line : std::span(lines).subspan(1)) {
        std::vector<std::string> row = split(line, '\t');
        row.resize(10);
        SCOPED_TRACE(row[0]);
        expectRow(folder, row);
    }
    return lines.size() - 1;
}

const fs::path cases = YARDWRIGHT_TEST_FILES "/obj-cases";

TEST(ObjSamples, EveryQuirkReadsAsExpected) {
    EXPECT_EQ(expectTable(cases), 26U);
}

TEST(ObjSamples, EveryPublicFileReadsAsExpected) {
    const char* data = std::getenv("YARDWRIGHT_DATA");
    if (data == nullptr) {
        GTEST_SKIP() << "YARDWRIGHT_DATA is not set";
    }
    EXPECT_GE(expectTable(fs::path(data) / "obj"), 50U);
}

TEST(ObjSamples, FindsTexturesThatWereNamedOnWindows) {
    const fs::path folder = cases / "06_texture_paths";
    EXPECT_EQ(must(readModel(folder / "windows_abs.obj")).model.ranges[0].material.texture.file,
              folder / "tarp green.ppm");
    EXPECT_EQ(must(readModel(folder / "windows_rel.obj")).model.ranges[0].material.texture.file,
              folder / "maps/rope.ppm");
}

TEST(ObjSamples, ColoursOnlyTheVerticesThatHaveOne) {
    const VertexColour none{};
    const VertexColour red{255, 0, 0, 255};
    EXPECT_THAT(must(readModel(cases / "07_partial_colours/partial.obj")).model.colours,
                testing::ElementsAre(none, none, none, red, red, red));
}

TEST(ObjSamples, ASeamSplitsVerticesButNotTheShape) {
    const Model model = must(readModel(cases / "08_cloth_seam/seam.obj")).model;
    EXPECT_EQ(model.vertices.size(), 6U);
    EXPECT_THAT(model.shape.triangles, testing::ElementsAre(TriangleIndices{0, 1, 2}, TriangleIndices{0, 2, 3}));
}

TEST(ObjSamples, ANameInAnotherEncodingNeverCostsTheGeometry) {
    for (const char* name : {"quirks/sjis_name.obj", "quirks/sjis_5c_name.obj"}) {
        const LoadedModel loaded = must(readModel(cases / name));
        EXPECT_EQ(areaOf(loaded.model.shape), 3.0);
        EXPECT_THAT(loaded.model.ranges[0].material.name, testing::HasSubstr("\uFFFD"));
        EXPECT_EQ(loaded.model.ranges[0].material.diffuse, Eigen::Vector3f(0.1F, 0.4F, 0.2F));
        ASSERT_EQ(loaded.warnings.size(), 1U);
        EXPECT_TRUE(mayNeedEncoding(loaded.warnings[0]));
    }
}

TEST(ObjSamples, Utf16NeedsItsEncodingNamed) {
    for (const char* name : {"02_utf16/utf16le.obj", "quirks/utf16be.obj"}) {
        const Result<LoadedModel> loaded = readModel(cases / name);
        ASSERT_FALSE(loaded);
        EXPECT_TRUE(mayNeedEncoding(loaded.error()));
    }
}

} // namespace
} // namespace yardwright
