#include "tests/editor/cli/outcome.h"
#include "tests/support/scenes_with_files.h"

#include <gmock/gmock.h>

namespace yardwright::cli {
namespace {

TEST(PackCommand, ListsItsFilesAndRefusesAFolderThatIsInUse) {
    const ScratchFolder folder;
    must(saveScene(yardWithFiles(folder), folder / "job/north.yard"));
    const Outcome packed({"pack", folder / "job/north.yard", "-o", folder / "pack", "--json"});
    ASSERT_EQ(packed.status, 0) << packed.err;
    const Json report = packed.json();
    ASSERT_EQ(listIn(report, "files").size(), 6U);
    EXPECT_EQ(std::get<std::string>(listIn(report, "files")[0].scalar), folder / "pack/north.yard");

    const Outcome refused({"pack", folder / "job/north.yard", "-o", folder / "job"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, testing::HasSubstr("a new or an empty folder"));

    std::filesystem::remove_all(folder / "job");
    EXPECT_THAT(must(loadScene(folder / "pack/north.yard")).warnings, testing::IsEmpty());
}

} // namespace
} // namespace yardwright::cli
