#include "core/io/formats.h"
#include "core/io/scene_file.h"
#include "tests/support/mesh_scenes.h"
#include "tests/support/other_programs.h"
#include "tests/support/readers.h"
#include "tests/support/small_station.h"

#include <gmock/gmock.h>

#include <clocale>

namespace yardwright {
namespace {

/// Turkish has decimal commas, points between thousands, and other capitals for its two letters i.
class InTurkish {
public:
    InTurkish() {
        outputOf(folder_, "localedef -i tr_TR -f UTF-8 ./tr_TR.UTF-8");
        setenv("LOCPATH", (folder_ / "").c_str(), 1);
        // As Qt does for the editor.
        std::setlocale(LC_ALL, "tr_TR.UTF-8");
    }
    InTurkish(const InTurkish&) = delete;
    InTurkish& operator=(const InTurkish&) = delete;

    ~InTurkish() {
        std::setlocale(LC_ALL, "C");
        unsetenv("LOCPATH");
    }

private:
    ScratchFolder folder_;
};

/// The text of each export, and the scene that each gives back.
std::map<std::string, std::string> filesOf(const Scene& scene, const ScratchFolder& folder) {
    std::map<std::string, std::string> files;
    for (const ExportFormat& format : exportFormats()) {
        const std::filesystem::path path = folder / ("a" + format.extension);
        for (const auto& file : must(exportScene(scene, path, {.format = format.name})).files) {
            files[file.filename()] = format.name == "pdf" ? outputOf(folder, "pdftoppm -r 20 a.pdf") : contentsOf(file);
        }
        if (const Result<LoadedScene> again = loadScene(path)) {
            files["from " + format.name] = sceneText(again->scene);
        }
    }
    // These hold the time at which they were written.
    for (const char* name : {"a.xml", "a.ifc"}) {
        std::string& text = files.at(name);
        text.erase(0, text.find(name == std::string("a.xml") ? "<Units" : "DATA;"));
    }
    must(saveScene(scene, folder / "a.yard"));
    files["from scene"] = sceneText(must(loadScene(folder / "a.yard")).scene);
    files["from osm"] = sceneText(must(loadScene(YARDWRIGHT_TEST_FILES "/siding.osm")).scene);
    return files;
}

TEST(Locale, ChangesNothingThatIsReadOrWritten) {
    const ScratchFolder folder;
    const Scene scene = withSmallStation(yardWithShed());
    const std::map<std::string, std::string> plain = filesOf(scene, folder);
    const InTurkish locale;
    ASSERT_STREQ(std::localeconv()->decimal_point, ",");
    for (const auto& [name, text] : filesOf(scene, folder)) {
        EXPECT_TRUE(text == plain.at(name)) << name;
    }
    for (const Reader& reader : readers()) {
        for (const auto& seed :
             std::filesystem::directory_iterator(YARDWRIGHT_TEST_FILES "/../fuzz/seeds/" + reader.name)) {
            EXPECT_EQ(errorOf(reader.read(folder.file("seed" + reader.extension, contentsOf(seed)))), "no error");
        }
    }
}

} // namespace
} // namespace yardwright
