#include "core/io/scene_file.h"
#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

// Never regenerate these files: they stand for those that users have saved.
TEST(SceneSamples, EachVersionComesBackByteForByteAndTogetherTheyHoldEveryKindOfObject) {
    std::vector<std::string> names{"2-crowd"};
    for (int version = 1; version <= sceneFormatVersion; ++version) {
        names.push_back(std::to_string(version));
    }
    std::map<int, std::size_t> objects; // By the number of their table.
    for (const std::string& name : names) {
        const std::string path = YARDWRIGHT_TEST_FILES "/version" + name + ".yard";
        const std::string text = contentsOf(path);
        EXPECT_THAT(text, testing::HasSubstr(fmt::format(R"("version": {},)", name.front())));
        const Scene scene = must(parseScene(text, path));
        EXPECT_EQ(sceneText(scene, path), text);
        int number = 0;
        forEachTable([&](const auto& table) { objects[number++] += table.size(); }, scene);
    }
    EXPECT_THAT(objects, testing::Each(testing::Pair(testing::_, testing::Gt(0U))));
}

} // namespace
} // namespace yardwright
