#include "core/io/output_file.h"
#include "tests/support/expect.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

TEST(OutputFile, ReplacesAFileAndKeepsItsPermissions) {
    const ScratchFolder folder;
    const fs::path path = folder.file("a", "old and longer");
    const fs::perms shared = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
    fs::permissions(path, shared);
    must(writeFile(path, "new"));
    EXPECT_EQ(contentsOf(path), "new");
    EXPECT_EQ(fs::status(path).permissions(), shared);
    EXPECT_EQ(folder.fileCount(), 1);
}

TEST(OutputFile, WritesThroughALinkEvenToAFileThatIsNotThereYet) {
    const ScratchFolder folder;
    fs::create_symlink("target", folder / "link");
    must(writeFile(folder / "link", "first"));
    must(writeFile(folder / "link", "second"));
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(contentsOf(folder / "target"), "second");
}

TEST(OutputFile, AFailurePartWayLeavesEveryOldFileAndNothingElse) {
    const ScratchFolder folder;
    const fs::path small = folder.file("small", "old small");
    const fs::path large = folder.file("large", "old large");
    const Result<void> result = [&] {
        const FileSizeLimit limit(1000);
        return writeFiles({{small, "new"}, {large, std::string(5000, 'x')}});
    }();
    EXPECT_THAT(errorOf(result), HasSubstr("large: cannot be written: File too large"));
    EXPECT_EQ(contentsOf(small), "old small");
    EXPECT_EQ(contentsOf(large), "old large");
    EXPECT_EQ(folder.fileCount(), 2);
}

TEST(OutputFile, SaysWhyAPathCannotBeWritten) {
    const ScratchFolder folder;
    fs::create_directory(folder / "folder");
    fs::create_symlink("loop", folder / "loop");
    EXPECT_THAT(errorOf(writeFile(folder / "absent/a", "x")), HasSubstr("No such file or directory"));
    EXPECT_THAT(errorOf(writeFile(folder / "folder", "x")), HasSubstr("Is a directory"));
    EXPECT_THAT(errorOf(writeFile(folder / "loop", "x")), HasSubstr("symbolic links"));
}

} // namespace
} // namespace yardwright
