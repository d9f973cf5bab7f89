#include "core/io/input_file.h"
#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright {
namespace {

using testing::HasSubstr;

TEST(InputFile, ReadsUpToTheLimitAndNoMore) {
    const ScratchFolder folder;
    const std::string megabyte(1U << 20U, '\0');
    EXPECT_EQ(must(readFile(folder.file("full", megabyte), 1)), megabyte);
    EXPECT_THAT(errorOf(readFile(folder.file("over", megabyte + "x"), 1)), HasSubstr("over: is larger than the limit"));
}

TEST(InputFile, SaysWhyItCannotRead) {
    const ScratchFolder folder;
    EXPECT_THAT(errorOf(readFile(folder / "absent", 1)), HasSubstr("absent: cannot be read: No such file"));
    EXPECT_THAT(errorOf(readFile(folder / ".", 1)), HasSubstr("Is a directory"));
}

} // namespace
} // namespace yardwright
